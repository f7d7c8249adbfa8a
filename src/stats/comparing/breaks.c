#include "stats/check.h"
#include "stats/hypergeometric.h"

#include <math.h>
#include <passgap/history.h>
#include <stdlib.h>

enum { LONGEST_SPAN = 16 };

/* One problem's counts, night by night. */
typedef struct {
    const passgap_counts *first;
    size_t stride, nights;
} Course;

static passgap_counts sum_of_last(Course course, size_t nights)
{
    passgap_counts sum = {0, 0};
    for (size_t t = course.nights - nights; t < course.nights; t++) {
        sum.n += course.first[t * course.stride].n;
        sum.c += course.first[t * course.stride].c;
    }
    return sum;
}

/* How much more a problem's rate moves from night to night than independent samples would make it.
 */
static double overdispersion(const passgap_counts *counts, size_t nights, size_t problems)
{
    double seen = 0;
    double expected = 0;
    for (size_t i = 0; i < problems; i++) {
        passgap_counts all = sum_of_last((Course){counts + i, problems, nights}, nights);
        for (size_t t = 1; t < nights; t++) {
            passgap_counts a = counts[(t - 1) * problems + i];
            passgap_counts b = counts[t * problems + i];
            double step = (double)b.c / (double)b.n - (double)a.c / (double)a.n;
            seen += step * step;
            expected += (double)all.c * (double)(all.n - all.c) /
                        ((double)all.n * (double)(all.n - 1)) * (1 / (double)a.n + 1 / (double)b.n);
        }
    }
    return expected > 0 ? fmax(1, seen / expected) : 1;
}

typedef struct {
    uint64_t most;
    double within, all;
} Tail;

static void weigh(void *context, uint64_t count, double weight)
{
    Tail *tail = context;
    tail->all += weight;
    tail->within += count <= tail->most ? weight : 0;
}

static passgap_break test_problem(Course course, double phi)
{
    passgap_counts all = sum_of_last(course, course.nights);
    passgap_break least = {NAN, 0};
    double spans = 0;
    for (size_t span = 1; span <= LONGEST_SPAN && 2 * span <= course.nights && all.c % all.n > 0;
         span *= 2) {
        passgap_counts late = sum_of_last(course, span);
        Tail tail = {late.c, 0, 0};
        passgap_urn_visit((Urn){all.n, all.c, late.n}, weigh, &tail);
        if (!(tail.within / tail.all >= least.p * (1 - 1e-12)))
            least = (passgap_break){tail.within / tail.all, span};
        spans++;
    }
    least.p = spans > 0 ? fmin(1, spans * pow(least.p, 1 / phi)) : least.p;
    return least;
}

static int compare_p(const void *left, const void *right)
{
    double a = (*(passgap_break *const *)left)->p;
    double b = (*(passgap_break *const *)right)->p;
    return (a > b) - (a < b);
}

passgap_status passgap_find_breaks(const passgap_counts *counts, size_t night_count,
                                   size_t problem_count, passgap_break *results)
{
    if (!results || !are_nights(counts, night_count, problem_count))
        return PASSGAP_ERROR_ARGUMENT;
    passgap_break **tested = calloc(problem_count, sizeof(passgap_break *));
    if (!tested)
        return PASSGAP_ERROR_MEMORY;
    double phi = overdispersion(counts, night_count, problem_count);
    size_t count = 0;
    for (size_t i = 0; i < problem_count; i++) {
        results[i] = test_problem((Course){counts + i, problem_count, night_count}, phi);
        if (!isnan(results[i].p))
            tested[count++] = &results[i];
    }
    qsort(tested, count, sizeof(passgap_break *), compare_p);
    double least = 1;
    for (size_t rank = count; rank > 0; rank--)
        tested[rank - 1]->p = least =
            fmin(least, tested[rank - 1]->p * (double)count / (double)rank);
    free(tested);
    return PASSGAP_OK;
}
