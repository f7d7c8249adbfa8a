#include "stats/chance.h"
#include "stats/check.h"

#include <math.h>
#include <passgap/picks.h>

passgap_status passgap_best_at_k(const passgap_counts *levels, size_t level_count, uint64_t k,
                                 double *result)
{
    if (!result || !are_ks(&k, 1) ||
        check_problems(levels, level_count, &(uint64_t){1}, 1) != PASSGAP_OK)
        return PASSGAP_ERROR_ARGUMENT;
    uint64_t n = 0;
    for (size_t i = 0; i < level_count; i++)
        n += levels[i].n;
    if (k > n)
        return PASSGAP_ERROR_K_ABOVE_N;
    /* The chance that sample n, counted from the lowest, is the top of a draw. */
    double weight = (double)k / (double)n;
    Chance sums = {0, 0};
    for (const passgap_counts *level = levels + level_count;
         level-- > levels && weight > NEGLIGIBLE;) {
        double own = 0;
        for (uint64_t i = 0; i < level->n && weight > NEGLIGIBLE; i++, n--) {
            own += weight;
            weight = n > k ? weight * (double)(n - k) / (double)(n - 1) : 0;
        }
        sums.yes += own * (double)level->c / (double)level->n;
        sums.no += own * (double)(level->n - level->c) / (double)level->n;
    }
    *result = sums.yes / (sums.yes + sums.no);
    return PASSGAP_OK;
}
