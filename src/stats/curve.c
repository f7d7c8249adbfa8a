#include "stats/check.h"
#include "stats/draws.h"
#include "stats/hypergeometric.h"
#include "stats/interval.h"
#include "stats/kinds.h"

#include <passgap/curve.h>
#include <stdlib.h>

static passgap_curve_point point_at(uint64_t k, const Kind *kinds, Draws *draws, size_t count,
                                    double confidence)
{
    Moments any = {0};
    Moments all = {0};
    Moments gap = {0};
    for (size_t i = 0; i < count; i++) {
        passgap_draws_advance(&draws[i], k);
        passgap_moments_add(&any, passgap_draws_any(&draws[i]), kinds[i].times);
        passgap_moments_add(&all, passgap_draws_all(&draws[i]), kinds[i].times);
        passgap_moments_add(&gap, passgap_draws_gap(&draws[i]), kinds[i].times);
    }
    passgap_curve_point point = {.k = k,
                                 .pass_at_k = passgap_moments_estimate(&any, 0, confidence),
                                 .pass_hat_k = passgap_moments_estimate(&all, 0, confidence)};
    if (k > 1) /* One attempt cannot disagree with itself, on any problem. */
        point.gap = passgap_moments_estimate(&gap, 0, confidence);
    return point;
}

passgap_status passgap_curve(const passgap_counts *problems, size_t problem_count,
                             const uint64_t *ks, size_t k_count, double confidence,
                             passgap_curve_point *points)
{
    if (!points || !is_proper_share(confidence))
        return PASSGAP_ERROR_ARGUMENT;
    passgap_status status = check_problems(problems, problem_count, ks, k_count);
    if (status != PASSGAP_OK)
        return status;

    size_t count = 0;
    Kind *kinds = passgap_kinds_new(problems, NULL, problem_count, &count);
    Draws *draws = kinds ? calloc(count, sizeof *draws) : NULL;
    if (draws) {
        for (size_t i = 0; i < count; i++)
            draws[i] = draws_start(kinds[i].run);
        for (size_t i = 0; i < k_count; i++)
            points[i] = point_at(ks[i], kinds, draws, count, confidence);
    } else {
        status = PASSGAP_ERROR_MEMORY;
    }
    free(draws);
    free(kinds);
    return status;
}

passgap_status passgap_g_pass_curve(const passgap_counts *problems, size_t problem_count,
                                    const uint64_t *ks, size_t k_count, double tau,
                                    double confidence, passgap_estimate *estimates)
{
    if (!estimates || !is_share(tau) || !is_proper_share(confidence))
        return PASSGAP_ERROR_ARGUMENT;
    passgap_status status = check_problems(problems, problem_count, ks, k_count);
    if (status != PASSGAP_OK)
        return status;

    size_t count = 0;
    Kind *kinds = passgap_kinds_new(problems, NULL, problem_count, &count);
    if (!kinds)
        return PASSGAP_ERROR_MEMORY;
    for (size_t i = 0; i < k_count; i++) {
        Moments moments = {0};
        for (const Kind *kind = kinds; kind < kinds + count; kind++) {
            Urn urn = {kind->run.n, kind->run.c, ks[i]};
            passgap_moments_add(&moments, passgap_urn_share(urn, tau), kind->times);
        }
        estimates[i] = passgap_moments_estimate(&moments, 0, confidence);
    }
    free(kinds);
    return PASSGAP_OK;
}
