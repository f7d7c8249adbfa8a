/* What k attempts mean for a service. */
#ifndef PASSGAP_PRODUCTION_H
#define PASSGAP_PRODUCTION_H

#include <passgap/common.h>

/* A convention, by 1 - pass^k: low under 0.10, medium under 0.30, else high. */
typedef enum passgap_risk {
    PASSGAP_RISK_LOW = 0,
    PASSGAP_RISK_MEDIUM = 1,
    PASSGAP_RISK_HIGH = 2
} passgap_risk;

typedef struct passgap_production {
    double pass_at_k;
    double pass_hat_k;
    double gap;
    /* Batches of k for each batch that passes whole: 1 / pass^k. Infinite where pass^k is 0 or
     * too small for a double. */
    double resource_multiplier;
    /* Attempts used when retrying until a pass, k at most. */
    double expected_attempts;
    passgap_risk sla_risk;
} passgap_production;

/* A what-if: every attempt passes independently at `rate`, in [0, 1]. A benchmark's mean is no such
 * rate, since its problems differ. */
PASSGAP_API passgap_status passgap_production_from_rate(double rate, uint64_t k,
                                                        passgap_production *result);

/* Measured: the unbiased estimators, averaged over one or more problems. */
PASSGAP_API passgap_status passgap_production_from_counts(const passgap_counts *problems,
                                                          size_t problem_count, uint64_t k,
                                                          passgap_production *result);

#endif
