#include "stats/check.h"
#include "stats/draws.h"
#include "stats/interval.h"
#include "stats/kinds.h"

#include <passgap/compare.h>
#include <stdlib.h>

typedef struct {
    Draws run, baseline;
} Pair;

/* A difference d in [-1, 1] enters the interval as (d + 1) / 2. */
static passgap_estimate mean_change(const Kind *kinds, const Pair *pairs, size_t count,
                                    Chance (*metric)(const Draws *), double confidence)
{
    Moments moments = {0};
    Sum total = {0, 0};
    double size = 0;
    for (size_t i = 0; i < count; i++) {
        double d = metric(&pairs[i].run).yes - metric(&pairs[i].baseline).yes;
        passgap_moments_add(&moments, (Chance){(1 + d) / 2, (1 - d) / 2}, kinds[i].times);
        sum_add(&total, d * kinds[i].times);
        size += fabs(d) * kinds[i].times;
    }
    /* Rises and falls that cancel leave rounding error, which must not read as a change. */
    double mean = fabs(total.total) <= size * 1e-14 ? 0 : total.total / moments.count;
    passgap_estimate half = passgap_moments_estimate(&moments, 0.5, confidence);
    return (passgap_estimate){mean, fmin(2 * half.low - 1, mean), fmax(2 * half.high - 1, mean)};
}

static passgap_change_point point_at(uint64_t k, const Kind *kinds, Pair *pairs, size_t count,
                                     double confidence)
{
    for (size_t i = 0; i < count; i++) {
        passgap_draws_advance(&pairs[i].run, k);
        passgap_draws_advance(&pairs[i].baseline, k);
    }
    return (passgap_change_point){k,
                                  mean_change(kinds, pairs, count, passgap_draws_any, confidence),
                                  mean_change(kinds, pairs, count, passgap_draws_all, confidence)};
}

passgap_status passgap_change_curve(const passgap_counts *run, const passgap_counts *baseline,
                                    size_t problem_count, const uint64_t *ks, size_t k_count,
                                    double confidence, passgap_change_point *points)
{
    if (!points || !is_proper_share(confidence))
        return PASSGAP_ERROR_ARGUMENT;
    passgap_status status = check_problems(run, problem_count, ks, k_count);
    if (status == PASSGAP_OK)
        status = check_problems(baseline, problem_count, ks, k_count);
    if (status != PASSGAP_OK)
        return status;

    size_t count = 0;
    Kind *kinds = passgap_kinds_new(run, baseline, problem_count, &count);
    Pair *pairs = kinds ? calloc(count, sizeof *pairs) : NULL;
    if (pairs) {
        for (size_t i = 0; i < count; i++)
            pairs[i] = (Pair){draws_start(kinds[i].run), draws_start(kinds[i].baseline)};
        for (size_t i = 0; i < k_count; i++)
            points[i] = point_at(ks[i], kinds, pairs, count, confidence);
    } else {
        status = PASSGAP_ERROR_MEMORY;
    }
    free(pairs);
    free(kinds);
    return status;
}
