/* Means over problems, with intervals.
 *
 * Problems weigh equally and their order changes no result of a curve. `ks` must rise strictly and
 * stay within the smallest n. `confidence` lies strictly between 0 and 1.
 */
#ifndef PASSGAP_CURVE_H
#define PASSGAP_CURVE_H

#include <passgap/common.h>

typedef struct passgap_curve_point {
    uint64_t k;
    passgap_estimate pass_at_k;
    passgap_estimate pass_hat_k;
    passgap_estimate gap; /* pass@k - pass^k */
} passgap_curve_point;

/* Writes one point for each of the k_count values in ks. */
PASSGAP_API passgap_status passgap_curve(const passgap_counts *problems, size_t problem_count,
                                         const uint64_t *ks, size_t k_count, double confidence,
                                         passgap_curve_point *points);

/* Writes G-Pass@k at tau for each of the k_count values in ks. */
PASSGAP_API passgap_status passgap_g_pass_curve(const passgap_counts *problems,
                                                size_t problem_count, const uint64_t *ks,
                                                size_t k_count, double tau, double confidence,
                                                passgap_estimate *estimates);

/* The mean of values in [0, 1], with the interval that the curves use. On values that are all
 * 0 or 1 it is the Clopper-Pearson interval. */
PASSGAP_API passgap_status passgap_mean(const double *values, size_t count, double confidence,
                                        passgap_estimate *result);

#endif
