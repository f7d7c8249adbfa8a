/* Argument checks. Each comparison is written so that NaN fails it. */
#ifndef PASSGAP_STATS_CHECK_H
#define PASSGAP_STATS_CHECK_H

#include <passgap/common.h>
#include <stdbool.h>

/* A value this close below a target reaches it, so that rounding cannot decide a promise. */
#define SLACK 1e-12

static inline bool is_share(double x)
{
    return x >= 0 && x <= 1;
}

static inline bool is_proper_share(double x)
{
    return x > 0 && x < 1;
}

static inline bool are_within(const double *values, size_t count, double least, double most)
{
    for (size_t i = 0; values && i < count; i++)
        if (!(values[i] >= least && values[i] <= most))
            return false;
    return values != NULL;
}

static inline bool are_ks(const uint64_t *ks, size_t count)
{
    if (!ks || count == 0 || ks[0] == 0 || ks[count - 1] > PASSGAP_MAX_K)
        return false;
    for (size_t i = 1; i < count; i++)
        if (ks[i] <= ks[i - 1])
            return false;
    return true;
}

static inline passgap_status check_problems(const passgap_counts *problems, size_t count,
                                            const uint64_t *ks, size_t k_count)
{
    if (!problems || count == 0 || !are_ks(ks, k_count))
        return PASSGAP_ERROR_ARGUMENT;
    passgap_status status = PASSGAP_OK;
    for (size_t i = 0; i < count; i++) {
        if (problems[i].n == 0 || problems[i].n > PASSGAP_MAX_N || problems[i].c > problems[i].n)
            return PASSGAP_ERROR_ARGUMENT;
        if (problems[i].n < ks[k_count - 1])
            status = PASSGAP_ERROR_K_ABOVE_N;
    }
    return status;
}

static inline bool are_nights(const passgap_counts *counts, size_t nights, size_t problems)
{
    return problems > 0 && nights > 0 && nights <= SIZE_MAX / problems &&
           check_problems(counts, nights * problems, &(uint64_t){1}, 1) == PASSGAP_OK;
}

#endif
