#include "stats/check.h"
#include "stats/draw_set.h"

#include <passgap/estimators.h>

static passgap_status estimate(passgap_counts counts, uint64_t k, Estimator *metric,
                               double parameter, double *result)
{
    passgap_status status = result ? check_problems(&counts, 1, &k, 1) : PASSGAP_ERROR_ARGUMENT;
    if (status == PASSGAP_OK) {
        Draws draws = draws_start(counts);
        passgap_draws_advance(&draws, k);
        *result = metric(&draws, parameter).yes;
    }
    return status;
}

passgap_status passgap_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double *result)
{
    return estimate((passgap_counts){n, c}, k, passgap_draws_any, 0, result);
}

passgap_status passgap_pass_hat_k(uint64_t n, uint64_t c, uint64_t k, double *result)
{
    return estimate((passgap_counts){n, c}, k, passgap_draws_all, 0, result);
}

passgap_status passgap_g_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double tau, double *result)
{
    return is_share(tau) ? estimate((passgap_counts){n, c}, k, passgap_draws_share, tau, result)
                         : PASSGAP_ERROR_ARGUMENT;
}

passgap_status passgap_mg_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double *result)
{
    return estimate((passgap_counts){n, c}, k, passgap_draws_upper_half, 0, result);
}
