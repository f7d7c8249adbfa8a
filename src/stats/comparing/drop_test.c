/* The one-sided exact test of a drop. Given a problem's passes over both runs, the run's share X of
 * them is hypergeometric. The statistic is the sum of w X with w = 1 / n_baseline + 1 / n_run,
 * which is the change in pass@1 but for a constant. Problems of one weight form a class, and the
 * classes are convolved on a lattice on which their weights are whole numbers, or nearly. */
#include "stats/comparing/drop_test.h"
#include "stats/check.h"
#include "stats/passes.h"

#include <math.h>
#include <passgap/compare.h>
#include <stdlib.h>
#include <string.h>

/* With unequal weights, probabilities under FAINT are dropped: about SPREAD deviations out. */
#define FAINT 1e-30
#define SPREAD 12
#define MOST_STEPS 3e8

typedef struct {
    const Kind *kinds;
    size_t count;
    double weight;
    Passes passes;
} Class;

/* p[i] is the probability that the statistic exceeds what was seen by first + i steps. */
typedef struct {
    double first;
    size_t size;
    double *p;
} Lattice;

static double weight_of(const Kind *kind)
{
    return (double)(kind->run.n + kind->baseline.n) /
           ((double)kind->run.n * (double)kind->baseline.n);
}

static int compare_weights(const void *a, const void *b)
{
    double difference = weight_of(a) - weight_of(b);
    return difference != 0 ? (difference > 0) - (difference < 0) : passgap_kinds_compare(a, b);
}

/* By rising weight, less those in which nothing could have differed. Returns their number. */
static size_t find_classes(Kind *kinds, size_t count, Class *classes)
{
    size_t found = 0;
    qsort(kinds, count, sizeof *kinds, compare_weights);
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && weight_of(&kinds[to]) == weight_of(&kinds[from]))
            to++;
        classes[found] = (Class){kinds + from, to - from, weight_of(&kinds[from]),
                                 passgap_passes_of(kinds + from, to - from)};
        found += classes[found].passes.variance > 0;
    }
    return found;
}

static double reach_of(const Class *class)
{
    return 2 * SPREAD * sqrt(class->passes.variance) + 4;
}

/* The steps that a weight of 1 takes: the fewest that make every weight whole, or as many as can be
 * afforded. The two widest classes cost little, since the lattice is still sparse. */
static double choose_scale(const Class *classes, size_t count, double deviation)
{
    double heaviest = classes[count - 1].weight;
    double terms = 0;
    double widest[2] = {0, 0};
    for (const Class *class = classes; class < classes + count; class ++) {
        terms += reach_of(class);
        widest[1] = fmax(widest[1], fmin(widest[0], reach_of(class)));
        widest[0] = fmax(widest[0], reach_of(class));
    }
    double points = fmin(fmax(MOST_STEPS / (terms - widest[0] - widest[1] + 1), 8192), 262144);
    double most = points / (2 * SPREAD * deviation + 4 * heaviest);
    for (int steps = 1; steps <= most * heaviest; steps++) {
        double scale = steps / heaviest;
        size_t whole = 0;
        while (whole < count && fabs(remainder(classes[whole].weight * scale, 1)) < 1e-9)
            whole++;
        if (whole == count)
            return scale;
    }
    return most;
}

static bool add_class(Lattice *sum, const Distribution *term, uint64_t seen, size_t step,
                      double least)
{
    size_t size = sum->size + (term->size - 1) * step;
    double *p = calloc(size, sizeof *p);
    if (!p)
        return false;
    for (size_t i = 0; i < sum->size; i++)
        for (size_t j = 0; sum->p[i] > 0 && j < term->size; j++)
            p[i + j * step] += sum->p[i] * term->p[j];
    size_t skipped = 0;
    while (size > 1 && p[size - 1] < least)
        size--;
    while (skipped + 1 < size && p[skipped] < least)
        skipped++;
    memmove(p, p + skipped, (size - skipped) * sizeof *p);
    free(sum->p);
    *sum = (Lattice){sum->first + (double)skipped +
                         (double)step * ((double)term->first - (double)seen),
                     size - skipped, p};
    return true;
}

/* `rest` holds, in steps, the classes that are too wide to convolve, which are normal. Without any,
 * its excess is only what rounding the weights took from the statistic. */
static double tail_of(const Lattice *sum, Passes rest, double continuity, double sign)
{

    double yes = 0;
    double no = 0;
    for (size_t i = 0; i < sum->size; i++) {
        double room = sign * (rest.excess - (sum->first + (double)i)) + continuity;
        double share = rest.variance > 0 ? erfc(-room / sqrt(2 * rest.variance)) / 2 : room > -0.5;
        yes += sum->p[i] * share;
        no += sum->p[i] * (1 - share);
    }
    return yes / (yes + no);
}

/* Only the tail in which the result lies needs its small weights. Where that is z deviations out,
 * exp(-z^2) is about the least that p can be. */
static Floors floors_for(Passes passes)
{
    const double unseen = 1e-20;
    double deep = fmax(unseen * exp(-passes.excess * passes.excess / passes.variance), TINY);
    return passes.excess < 0 ? (Floors){deep, unseen} : (Floors){unseen, deep};
}

static passgap_status test_classes(const Class *classes, size_t count, Distribution *room,
                                   Lattice *sum, Tails *result)
{
    double continuity = 0;
    double variance = 0;
    for (const Class *class = classes; class < classes + count; class ++)
        variance += class->weight * class->weight * class->passes.variance;
    double heaviest = count > 0 ? classes[count - 1].weight : 1;
    bool all_normal = variance / heaviest / heaviest > EXACT_VARIANCE;
    double scale = count > 1 ? choose_scale(classes, count, sqrt(variance)) : 1 / heaviest;
    Passes rest = {0, 0};
    for (const Class *class = classes; class < classes + count; class ++) {
        double step = count > 1 ? class->weight * scale : 1;
        if (all_normal || class->passes.variance > EXACT_VARIANCE) {
            /* Half of the finest step corrects for continuity. */
            continuity = rest.variance > 0 ? continuity : step / 2;
            rest.excess += step * class->passes.excess;
            rest.variance += step * step * class->passes.variance;
            continue;
        }

        uint64_t seen = passgap_passes_distribution(
            class->kinds, class->count,
            count > 1 ? (Floors){FAINT, FAINT} : floors_for(class->passes), room);
        rest.excess += (step - round(step)) * class->passes.excess;
        if (!add_class(sum, room, seen, (size_t)round(step), count > 1 ? FAINT : 0))
            return PASSGAP_ERROR_MEMORY;
    }
    *result = (Tails){tail_of(sum, rest, continuity, 1), tail_of(sum, rest, continuity, -1)};
    return PASSGAP_OK;
}

static int compare_classes(const void *a, const void *b)
{
    double difference = ((const Class *)a)->weight - ((const Class *)b)->weight;
    return (difference > 0) - (difference < 0);
}

/* Adds the classes of one dataset, whose kinds it copies to `room`. False when out of memory. */
static bool add_classes(const passgap_counts *run, const passgap_counts *baseline, size_t size,
                        double share, Kind *room, Class *classes, size_t *count)
{
    size_t kind_count = 0;
    Kind *kinds = passgap_kinds_new(run, baseline, size, &kind_count);
    if (!kinds)
        return false;
    memcpy(room, kinds, kind_count * sizeof *kinds);
    free(kinds);
    for (size_t left = find_classes(room, kind_count, classes + *count); left > 0; left--)
        classes[(*count)++].weight *= share;
    return true;
}

passgap_status passgap_test_shift(const passgap_counts *run, const passgap_counts *baseline,
                                  size_t problem_count, const size_t *datasets, Tails *result)
{
    const uint64_t one = 1;
    if (check_problems(run, problem_count, &one, 1) != PASSGAP_OK ||
        check_problems(baseline, problem_count, &one, 1) != PASSGAP_OK)
        return PASSGAP_ERROR_ARGUMENT;
    Kind *kinds = malloc(problem_count * sizeof *kinds);
    Class *classes = malloc(problem_count * sizeof *classes);
    Distribution *room = malloc(3 * sizeof *room);
    Lattice sum = {0, 1, malloc(sizeof(double))};
    bool has_memory = kinds && classes && room && sum.p;
    size_t count = 0;
    for (size_t from = 0, to = 0; has_memory && from < problem_count; from = to) {
        while (to < problem_count && (!datasets || datasets[to] == datasets[from]))
            to++;
        has_memory =
            add_classes(run + from, baseline + from, to - from,
                        (double)problem_count / (double)(to - from), kinds + from, classes, &count);
    }
    passgap_status status = PASSGAP_ERROR_MEMORY;
    if (has_memory) {
        sum.p[0] = 1;
        qsort(classes, count, sizeof *classes, compare_classes);
        status = test_classes(classes, count, room, &sum, result);
    }
    free(sum.p);
    free(room);
    free(classes);
    free(kinds);
    return status;
}

passgap_status passgap_p_drop(const passgap_counts *run, const passgap_counts *baseline,
                              size_t problem_count, double *result)
{
    Tails tails;
    passgap_status status = result ? passgap_test_shift(run, baseline, problem_count, NULL, &tails)
                                   : PASSGAP_ERROR_ARGUMENT;
    if (status == PASSGAP_OK)
        *result = tails.drop;
    return status;
}
