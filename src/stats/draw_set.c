#include "stats/draw_set.h"

#include "stats/interval.h"

#include <stdlib.h>

bool passgap_draw_set_start(DrawSet *set, const passgap_counts *run, const passgap_counts *baseline,
                            size_t count)
{
    *set = (DrawSet){.problems = run, .baseline_problems = baseline, .problem_count = count};
    set->kinds = passgap_kinds_new(run, baseline, count, &set->count);
    set->run = set->kinds ? calloc(2 * set->count, sizeof(Draws)) : NULL;
    set->values = set->run ? calloc(set->count, sizeof(double)) : NULL;
    set->kind_of = calloc(count, sizeof(size_t));
    if (!set->values || !set->kind_of) {
        passgap_draw_set_clear(set);
        return false;
    }
    set->baseline = baseline ? set->run + set->count : NULL;
    for (size_t i = 0; i < set->count; i++) {
        set->run[i] = draws_start(set->kinds[i].run);
        set->run[set->count + i] = draws_start(set->kinds[i].baseline);
    }
    return true;
}

void passgap_draw_set_advance(DrawSet *set, uint64_t k)
{
    for (size_t i = 0; i < (set->baseline ? 2 : 1) * set->count; i++)
        passgap_draws_advance(&set->run[i], k);
}

void passgap_draw_set_clear(DrawSet *set)
{
    free(set->kind_of);
    free(set->values);
    free(set->run);
    free(set->kinds);
}

void passgap_draw_set_values(DrawSet *set, Estimator *estimator, double parameter, double *values)
{
    for (size_t i = 0; i < set->problem_count && !set->knows_kinds; i++) {
        Kind own = {set->problems[i], (set->baseline ? set->baseline_problems : set->problems)[i],
                    1};
        set->kind_of[i] = (size_t)((Kind *)bsearch(&own, set->kinds, set->count, sizeof own,
                                                   passgap_kinds_compare) -
                                   set->kinds);
    }
    set->knows_kinds = true;
    for (size_t i = 0; i < set->count; i++)
        set->values[i] = estimator(&set->run[i], parameter).yes -
                         (set->baseline ? estimator(&set->baseline[i], parameter).yes : 0);
    for (size_t i = 0; i < set->problem_count; i++)
        values[i] = set->values[set->kind_of[i]];
}

/* A difference d in [-1, 1] enters the interval as (d + 1) / 2. */
static passgap_estimate mean_change(const DrawSet *set, Estimator *estimator, double parameter,
                                    double confidence)
{
    Moments moments = {0};
    Sum total = {0, 0};
    double size = 0;
    for (size_t i = 0; i < set->count; i++) {
        double times = set->kinds[i].times;
        double d =
            estimator(&set->run[i], parameter).yes - estimator(&set->baseline[i], parameter).yes;
        passgap_moments_add(&moments, (Chance){(1 + d) / 2, (1 - d) / 2}, times);
        sum_add(&total, d * times);
        size += fabs(d) * times;
    }
    /* Rises and falls that cancel leave rounding error, which must not read as a change. */
    double mean = fabs(total.total) <= size * 1e-14 ? 0 : total.total / moments.count;
    passgap_estimate half = passgap_moments_estimate(&moments, 0.5, confidence);
    return (passgap_estimate){mean, fmin(2 * half.low - 1, mean), fmax(2 * half.high - 1, mean)};
}

passgap_estimate passgap_draw_set_mean(const DrawSet *set, Estimator *estimator, double parameter,
                                       double confidence)
{
    if (set->baseline)
        return mean_change(set, estimator, parameter, confidence);
    Moments moments = {0};
    for (size_t i = 0; i < set->count; i++)
        passgap_moments_add(&moments, estimator(&set->run[i], parameter), set->kinds[i].times);
    return passgap_moments_estimate(&moments, 0, confidence);
}
