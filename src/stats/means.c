#include "stats/check.h"
#include "stats/strata.h"

#include <float.h>

typedef passgap_estimate Mean(Strata *strata, const double *values, double confidence);

static passgap_status mean_by(Mean *mean, bool is_valid, const double *values, size_t count,
                              const passgap_sampling *sampling, double confidence,
                              passgap_estimate *result, double *p)
{
    Strata strata;
    passgap_status status = is_valid && result && is_proper_share(confidence)
                                ? passgap_strata_start(&strata, count, sampling)
                                : PASSGAP_ERROR_ARGUMENT;
    if (status != PASSGAP_OK)
        return status;
    *result = mean(&strata, values, confidence);
    if (p)
        *p = passgap_strata_test(&strata, values, &(double){0});
    passgap_strata_clear(&strata);
    return PASSGAP_OK;
}

passgap_status passgap_sampled_mean(const double *values, size_t count,
                                    const passgap_sampling *sampling, double confidence,
                                    passgap_estimate *result)
{
    return mean_by(passgap_strata_mean, are_within(values, count, 0, 1), values, count, sampling,
                   confidence, result, NULL);
}

passgap_status passgap_paired_mean(const double *differences, size_t count,
                                   const passgap_sampling *sampling, double confidence,
                                   passgap_estimate *result, double *p)
{
    return mean_by(passgap_strata_change, p && are_within(differences, count, -1, 1), differences,
                   count, sampling, confidence, result, p);
}

passgap_status passgap_measure_mean(const double *values, size_t count,
                                    const passgap_sampling *sampling, double confidence,
                                    passgap_estimate *result)
{
    return mean_by(passgap_strata_measure, are_within(values, count, -DBL_MAX, DBL_MAX), values,
                   count, sampling, confidence, result, NULL);
}
