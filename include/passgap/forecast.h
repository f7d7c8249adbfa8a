/* pass@k and pass^k past the samples that were taken. */
#ifndef PASSGAP_FORECAST_H
#define PASSGAP_FORECAST_H

#include <passgap/means.h>

#define PASSGAP_MAX_FORECAST_FACTOR 10U
#define PASSGAP_MAX_FORECAST_SAMPLES 100000U

/* A value comes from a beta-binomial fit, and is NaN where no problem of some dataset has both a
 * pass and a failure. Its range assumes no model. */
typedef struct passgap_forecast_point {
    uint64_t k;
    passgap_estimate pass_at_k;
    passgap_estimate pass_hat_k;
} passgap_forecast_point;

/* Writes one point for each of the k_count values in ks, which must rise strictly, from the
 * smallest n to PASSGAP_MAX_FORECAST_FACTOR times that. No n may exceed
 * PASSGAP_MAX_FORECAST_SAMPLES. */
PASSGAP_API passgap_status passgap_forecast(const passgap_counts *problems, size_t problem_count,
                                            const uint64_t *ks, size_t k_count,
                                            const passgap_sampling *sampling, double confidence,
                                            passgap_forecast_point *points);

#endif
