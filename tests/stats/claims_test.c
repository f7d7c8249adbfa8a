/* What a sample of problems says of others like them: means, ranks, crossings and forecasts. */
#include "support/check.h"

#include <passgap/passgap.h>

enum { N = 10, MOST = 200 };

static const uint64_t passes[3][N] = {{10, 10, 9, 7, 5, 3, 1, 0, 0, 10},
                                      {10, 8, 9, 4, 5, 1, 1, 0, 0, 7},
                                      {3, 2, 2, 1, 1, 0, 0, 0, 0, 2}};

static void assert_estimate(const char *why, passgap_estimate got, passgap_estimate want)
{
    if (isnan(want.value))
        assert_true(isnan(got.value));
    else
        assert_near(why, got.value, want.value, SIX_DECIMALS);
    assert_near(why, got.low, want.low, SIX_DECIMALS);
    assert_near(why, got.high, want.high, SIX_DECIMALS);
}

TEST(clusters_and_macro_averages)
{
    static const size_t clusters_of_first[N] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
    double values[40];
    double changes[N];
    size_t datasets[40];
    size_t clusters[40];
    for (size_t i = 0; i < 40; i++) {
        datasets[i] = i >= N;
        clusters[i] = i < N ? clusters_of_first[i] : i;
        values[i] = (double)passes[i < N ? 0 : 2][i % N] / 10;
        changes[i % N] = ((double)passes[1][i % N] - (double)passes[0][i % N]) / 10;
    }
    const struct {
        const char *why;
        size_t count;
        passgap_sampling sampling;
        passgap_estimate want;
    } cases[] = {{"plain", N, {NULL, NULL}, {0.55, 0.268271, 0.806597}},
                 {"clustered", N, {NULL, clusters}, {0.55, 0.109790, 0.915723}},
                 {"macro", 40, {datasets, NULL}, {0.33, 0.193986, 0.472240}},
                 {"both", 40, {datasets, clusters}, {0.33, 0.112338, 0.542447}}};
    passgap_estimate got;
    double p = NAN;
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        assert_int_equal(
            passgap_sampled_mean(values, cases[i].count, &cases[i].sampling, 0.95, &got),
            PASSGAP_OK);
        assert_estimate(cases[i].why, got, cases[i].want);
    }
    assert_int_equal(passgap_paired_mean(changes, N, &cases[1].sampling, 0.95, &got, &p),
                     PASSGAP_OK);
    assert_estimate("paired", got, (passgap_estimate){-0.1, -0.481985, 0.342028});
    assert_int_equal(passgap_paired_mean(changes, N, NULL, 0.95, &got, &p), PASSGAP_OK);
    assert_near("p", p, 0.336070, SIX_DECIMALS);
    clusters[N] = 0;
    assert_int_not_equal(passgap_sampled_mean(values, 40, &cases[3].sampling, 0.95, &got),
                         PASSGAP_OK);
}

TEST(a_measure_has_students_interval)
{
    /* The standard error is the root of 1/2, and t at 97.5% with 4 degrees of freedom 2.776445. */
    const double values[] = {1, 2, 3, 4, 5};
    passgap_estimate got;
    assert_int_equal(passgap_measure_mean(values, 5, NULL, 0.95, &got), PASSGAP_OK);
    assert_estimate("t", got, (passgap_estimate){3, 1.036757, 4.963243});
    assert_int_equal(passgap_measure_mean(values, 1, NULL, 0.95, &got), PASSGAP_OK);
    assert_true(got.value == 1 && isnan(got.low) && isnan(got.high));
}

TEST(rank_ranges)
{
    static const struct {
        uint64_t k;
        size_t problems;
        passgap_rank_range want[3];
    } cases[] = {{1, 10, {{1, 2}, {1, 2}, {3, 3}}},
                 {1, 20, {{1, 2}, {1, 2}, {3, 3}}},
                 {3, 40, {{1, 1}, {2, 2}, {3, 3}}}};
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        double values[MOST];
        passgap_rank_range got[3];
        size_t count = cases[i].problems;
        for (size_t j = 0; j < 3 * count; j++)
            assert_int_equal(
                passgap_pass_hat_k(10, passes[j / count][j % N], cases[i].k, &values[j]),
                PASSGAP_OK);
        assert_int_equal(passgap_rank_ranges(values, 3, count, NULL, 0.95, got), PASSGAP_OK);
        assert_memory_equal(got, cases[i].want, sizeof got);
    }
}

static void repeat(const passgap_counts *pattern, size_t length, size_t count, passgap_counts *out)
{
    for (size_t i = 0; i < count; i++)
        out[i] = pattern[i % length];
}

TEST(crossings)
{
    static const passgap_counts sharp[] = {{10, 10}, {10, 10}, {10, 9}, {10, 0}, {10, 0}};
    static const passgap_counts broad[] = {{10, 6}, {10, 5}, {10, 4}, {10, 2}, {10, 1}};
    static const struct {
        size_t problems;
        uint64_t leads_to, leads_from;
        double p;
    } cases[] = {{10, 0, 0, 0.108809}, {15, 1, 5, 0.032934}, {40, 1, 3, 0.000066}};
    passgap_counts runs[2][MOST];
    passgap_crossings got;
    repeat(sharp, 5, MOST, runs[0]);
    repeat(broad, 5, MOST, runs[1]);
    for (size_t i = 0; i < COUNT_IN(cases); i++)
        for (int first = 0; first < 2; first++) {
            assert_int_equal(passgap_find_crossings(runs[first], runs[!first], cases[i].problems,
                                                    10, NULL, 0.95, &got),
                             PASSGAP_OK);
            assert_int_equal(got.pass_at_k.k, 3);
            assert_int_equal(got.pass_at_k.run_is_first, !first);
            assert_int_equal(got.pass_at_k.first_leads_to, cases[i].leads_to);
            assert_int_equal(got.pass_at_k.second_leads_from, cases[i].leads_from);
            assert_near("p", got.pass_at_k.p, cases[i].p, SIX_DECIMALS);
            assert_int_equal(got.pass_hat_k.k, 0);
        }
}

TEST(forecasts)
{
    static const struct {
        passgap_counts pattern[N];
        size_t length, problems;
        passgap_forecast_point want;
    } cases[] = {{{{10, 10},
                   {10, 10},
                   {10, 9},
                   {10, 7},
                   {10, 5},
                   {10, 3},
                   {10, 1},
                   {10, 0},
                   {10, 0},
                   {10, 10}},
                  10,
                  200,
                  {20, {0.841722, 0.737774, 0.980556}, {0.248557, 0.110020, 0.368650}}},
                 {{{4, 0}, {4, 1}, {6, 0}, {6, 2}, {8, 1}, {8, 8}},
                  6,
                  60,
                  {8, {0.660222, 0.451735, 1}, {0.105687, 0.047748, 0.285219}}},
                 {{{4, 0}, {4, 4}, {4, 4}, {4, 4}},
                  4,
                  40,
                  {8, {NAN, 0.588038, 0.924496}, {NAN, 0.538927, 0.873085}}}};
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        passgap_counts problems[MOST];
        passgap_forecast_point got;
        const uint64_t too_far = 101;
        repeat(cases[i].pattern, cases[i].length, cases[i].problems, problems);
        assert_int_equal(
            passgap_forecast(problems, cases[i].problems, &cases[i].want.k, 1, NULL, 0.95, &got),
            PASSGAP_OK);
        assert_estimate("pass@K", got.pass_at_k, cases[i].want.pass_at_k);
        assert_estimate("pass^K", got.pass_hat_k, cases[i].want.pass_hat_k);
        assert_int_not_equal(
            passgap_forecast(problems, cases[i].problems, &too_far, 1, NULL, 0.95, &got),
            PASSGAP_OK);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(clusters_and_macro_averages),
                                       cmocka_unit_test(a_measure_has_students_interval),
                                       cmocka_unit_test(rank_ranges), cmocka_unit_test(crossings),
                                       cmocka_unit_test(forecasts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
