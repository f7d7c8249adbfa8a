/* Unbiased estimators for one problem. All need 1 <= k <= n. */
#ifndef PASSGAP_ESTIMATORS_H
#define PASSGAP_ESTIMATORS_H

#include <passgap/common.h>

/* The chance that any of k attempts passes: 1 - C(n-c, k) / C(n, k). */
PASSGAP_API passgap_status passgap_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double *result);

/* The chance that all k attempts pass: C(c, k) / C(n, k). */
PASSGAP_API passgap_status passgap_pass_hat_k(uint64_t n, uint64_t c, uint64_t k, double *result);

/* G-Pass@k: the chance that at least max(1, ceil(tau k)) of k attempts pass.
 * tau is in [0, 1] and counts to nine decimals. */
PASSGAP_API passgap_status passgap_g_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double tau,
                                               double *result);

/* mG-Pass@k: 2 / k times the sum of G-Pass@k at tau = i / k, for i from ceil(k / 2) + 1 to k. */
PASSGAP_API passgap_status passgap_mg_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double *result);

#endif
