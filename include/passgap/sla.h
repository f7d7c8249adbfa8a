/* Planning for a target, which lies strictly between 0 and 1. */
#ifndef PASSGAP_SLA_H
#define PASSGAP_SLA_H

#include <passgap/common.h>

/* The success rate of one attempt that meets the target under each promise. */
typedef struct passgap_required_rates {
    double pass_at_k;  /* any of k may pass: 1 - (1 - target)^(1/k) */
    double pass_hat_k; /* all k must pass: target^(1/k) */
} passgap_required_rates;

/* A k by the value and by the low end of its interval; 0 where no k reaches the target. */
typedef struct passgap_promise {
    uint64_t estimate;
    uint64_t assured;
} passgap_promise;

typedef struct passgap_promises {
    passgap_promise min_k_any; /* the smallest k whose pass@k reaches the target */
    passgap_promise max_k_all; /* the largest k whose pass^k does */
} passgap_promises;

PASSGAP_API passgap_status passgap_required_rate(double target, uint64_t k,
                                                 passgap_required_rates *result);

/* Searches k from 1 to max_k, which must not exceed the smallest n. */
PASSGAP_API passgap_status passgap_find_promises(const passgap_counts *problems,
                                                 size_t problem_count, uint64_t max_k,
                                                 double target, double confidence,
                                                 passgap_promises *result);

/* How many problems a flawless run needs before the low end of its interval reaches the target. */
PASSGAP_API passgap_status passgap_problems_to_assure(double target, double confidence,
                                                      uint64_t *result);

#endif
