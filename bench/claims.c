/* A seeded simulation of macro and clustered intervals, ranks and forecasts. Prints Markdown
 * tables. */
#include "model.h"

#include <stdbool.h>
#include <stdio.h>

enum { MOST = 2000, SAMPLES = 4, RUNS = 10 };

/* A share in each of several settings. */
typedef struct {
    double sum, least, most;
    unsigned settings;
} Shares;

static void add_share(Shares *shares, double share)
{
    shares->least = shares->settings++ ? MIN(shares->least, share) : share;
    shares->most = MAX(shares->most, share);
    shares->sum += share;
}

static double percent_of(const Shares *shares)
{
    return 100 * shares->sum / shares->settings;
}

static double true_pass_at_k(Benchmark benchmark, uint64_t k)
{
    double sum = 0;
    for (int step = 0; step < GRID; step++)
        sum += 1 - pow(1 - rate_at(benchmark, (step + 0.5) / GRID), (double)k);
    return sum / GRID;
}

static bool covers(passgap_estimate estimate, double truth)
{
    return estimate.low <= truth && truth <= estimate.high;
}

/* Datasets or clusters, whose sizes repeat those listed. */
typedef struct {
    const char *name;
    bool is_macro;
    size_t parts, sizes[4];
} Suite;

/* Datasets differ in their benchmark. Three in four problems of a cluster share its rate. */
static size_t draw_suite(GRand *random, const Suite *suite, size_t first, double *values,
                         size_t *parts)
{
    size_t count = 0;
    for (size_t part = 0; part < suite->parts; part++) {
        Benchmark benchmark = benchmarks[(first + (suite->is_macro ? part : 0)) % BENCHMARKS];
        double shared = draw_rate(random, benchmark);
        for (size_t i = 0; i < suite->sizes[part % 4]; i++) {
            bool is_alike = !suite->is_macro && g_rand_double(random) < 0.75;
            values[count] =
                (double)sample(random, SAMPLES, is_alike ? shared : draw_rate(random, benchmark))
                    .c /
                SAMPLES;
            parts[count++] = part;
        }
    }
    return count;
}

static void simulate_suite(GRand *random, const Suite *suite)
{
    Shares right = {0};
    Shares pooled = {0};
    for (size_t first = 0; first < BENCHMARKS; first++) {
        double truth = 0;
        unsigned hits[2] = {0};
        for (size_t part = 0; part < suite->parts; part++)
            truth +=
                true_pass_at_k(benchmarks[(first + (suite->is_macro ? part : 0)) % BENCHMARKS], 1) /
                (double)suite->parts;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            double values[MOST];
            size_t parts[MOST];
            size_t count = draw_suite(random, suite, first, values, parts);
            const passgap_sampling ways[] = {
                {suite->is_macro ? parts : NULL, suite->is_macro ? NULL : parts}, {NULL, NULL}};
            for (size_t way = 0; way < 2; way++) {
                passgap_estimate found = {0};
                passgap_sampled_mean(values, count, &ways[way], 0.95, &found);
                hits[way] += covers(found, truth);
            }
        }
        add_share(&right, (double)hits[0] / REPEATS);
        add_share(&pooled, (double)hits[1] / REPEATS);
    }
    printf("| %s | %.1f%% | %.1f%% | %.1f%% |\n", suite->name, percent_of(&right),
           100 * right.least, percent_of(&pooled));
}

static void simulate_means(GRand *random)
{
    static const Suite suites[] = {
        {"3 datasets of 30 problems", true, 3, {30, 30, 30}},
        {"4 datasets of 30, 30, 500 and 1,319", true, 4, {30, 30, 500, 1319}},
        {"20 datasets of 5", true, 20, {5, 5, 5, 5}},
        {"10 clusters of 2 to 20 problems", false, 10, {2, 5, 10, 20}},
        {"30 such clusters", false, 30, {2, 5, 10, 20}},
        {"100 such clusters", false, 100, {2, 5, 10, 20}}};
    printf("| 95%% interval of pass@1 over | Covers the truth | in the worst setting | With the "
           "problems pooled |\n|:--|--:|--:|--:|\n");
    for (size_t i = 0; i < G_N_ELEMENTS(suites); i++)
        simulate_suite(random, &suites[i]);
}

/* The share of pairs told apart, where each run lies a step above the last on the scale of odds. */
static double rank_runs(GRand *random, Benchmark benchmark, size_t problems, double step)
{
    static double values[RUNS * MOST];
    passgap_rank_range ranges[RUNS] = {{0}};
    size_t pairs = 0;
    for (size_t i = 0; i < problems; i++) {
        double quantile = g_rand_double_range(random, 1e-9, 1 - 1e-9);
        for (size_t run = 0; run < RUNS; run++) {
            Benchmark own = {benchmark.centre + step * (double)run, benchmark.width};
            values[run * problems + i] =
                (double)sample(random, SAMPLES, rate_at(own, quantile)).c / SAMPLES;
        }
    }
    passgap_rank_ranges(values, RUNS, problems, NULL, 0.95, ranges);
    for (size_t run = 0; run < RUNS; run++)
        pairs += ranges[run].best - 1;
    return (double)pairs / (RUNS * (RUNS - 1) / 2.0);
}

static void simulate_ranks(GRand *random)
{
    static const size_t sizes[] = {30, 164, 500};
    printf("\n| Problems | Any false claim among equal runs | in the worst setting | Unequal pairs "
           "told apart |\n|--:|--:|--:|--:|\n");
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Shares wrong = {0};
        Shares found = {0};
        for (size_t setting = 0; setting < BENCHMARKS; setting++) {
            unsigned claims = 0;
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                claims += rank_runs(random, benchmarks[setting], sizes[i], 0) > 0;
                add_share(&found, rank_runs(random, benchmarks[setting], sizes[i], 0.15));
            }
            add_share(&wrong, (double)claims / REPEATS);
        }
        printf("| %zu | %.1f%% | %.1f%% | %.0f%% |\n", sizes[i], percent_of(&wrong),
               100 * wrong.most, percent_of(&found));
    }
}

/* A share of the problems can never pass, which the forecast's model does not allow for. */
static void simulate_forecast(GRand *random, uint64_t k, double hopeless)
{
    enum { PROBLEMS = 164, TAKEN = 20 };
    Shares error = {0};
    Shares stopping = {0};
    Shares width = {0};
    Shares covered = {0};
    for (size_t setting = 0; setting < BENCHMARKS; setting++) {
        double truth = (1 - hopeless) * true_pass_at_k(benchmarks[setting], k);
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            passgap_counts problems[PROBLEMS];
            passgap_forecast_point point = {0};
            double at_n = 0;
            for (size_t i = 0; i < PROBLEMS; i++) {
                problems[i] = sample(
                    random, TAKEN,
                    g_rand_double(random) < hopeless ? 0 : draw_rate(random, benchmarks[setting]));
                at_n += problems[i].c ? 1.0 / PROBLEMS : 0;
            }
            passgap_forecast(problems, PROBLEMS, &k, 1, NULL, 0.95, &point);
            add_share(&error, fabs(point.pass_at_k.value - truth));
            add_share(&stopping, fabs(at_n - truth));
            add_share(&width, point.pass_at_k.high - point.pass_at_k.low);
            add_share(&covered, covers(point.pass_at_k, truth));
        }
    }
    printf("| %.0f%% | %u | %.1f | %.1f | %.1f%% | %.0f |\n", 100 * hopeless, (unsigned)k,
           percent_of(&error), percent_of(&stopping), percent_of(&covered), percent_of(&width));
}

int main(void)
{
    static const uint64_t ks[] = {40, 80, 200};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    simulate_means(random);
    simulate_ranks(random);
    printf("\n| Problems that never pass | K | Error of the forecast | of pass@20 in its place | "
           "The range covers | Its width |\n|--:|--:|--:|--:|--:|--:|\n");
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(ks); i++)
        simulate_forecast(random, ks[i % G_N_ELEMENTS(ks)], i < G_N_ELEMENTS(ks) ? 0 : 0.3);
    return 0;
}
