#include "stats/check.h"
#include "stats/draws.h"
#include "stats/hypergeometric.h"

#include <passgap/estimators.h>

static passgap_status estimate(passgap_counts counts, uint64_t k, Chance (*metric)(const Draws *),
                               double *result)
{
    passgap_status status = result ? check_problems(&counts, 1, &k, 1) : PASSGAP_ERROR_ARGUMENT;
    if (status == PASSGAP_OK) {
        Draws draws = draws_start(counts);
        passgap_draws_advance(&draws, k);
        *result = metric(&draws).yes;
    }
    return status;
}

passgap_status passgap_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double *result)
{
    return estimate((passgap_counts){n, c}, k, passgap_draws_any, result);
}

passgap_status passgap_pass_hat_k(uint64_t n, uint64_t c, uint64_t k, double *result)
{
    return estimate((passgap_counts){n, c}, k, passgap_draws_all, result);
}

passgap_status passgap_g_pass_at_k(uint64_t n, uint64_t c, uint64_t k, double tau, double *result)
{
    if (!result || !is_share(tau))
        return PASSGAP_ERROR_ARGUMENT;
    passgap_status status = check_problems(&(passgap_counts){n, c}, 1, &k, 1);
    if (status == PASSGAP_OK)
        *result = passgap_urn_share((Urn){n, c, k}, tau).yes;
    return status;
}
