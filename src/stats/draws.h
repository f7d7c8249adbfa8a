/* Drawing a problem's samples one by one without replacement: the estimators at a rising k. */
#ifndef PASSGAP_STATS_DRAWS_H
#define PASSGAP_STATS_DRAWS_H

#include "stats/chance.h"

#include <passgap/common.h>

/* The chance that all draws so far were among `wanted` of the n samples. */
typedef struct {
    uint64_t wanted;
    Sum holds, broken;
} Streak;

typedef struct {
    uint64_t n, k;
    Streak passes, failures;
} Draws;

static inline Draws draws_start(passgap_counts counts)
{
    return (Draws){counts.n, 0, {counts.c, {1, 0}, {0, 0}}, {counts.n - counts.c, {1, 0}, {0, 0}}};
}

/* Moves on to k, which is at least the current k and at most n. */
void passgap_draws_advance(Draws *draws, uint64_t k);

/* Only the last has a use for a parameter: the share of the draws that must pass. */
Chance passgap_draws_any(const Draws *draws, double parameter);
Chance passgap_draws_all(const Draws *draws, double parameter);
Chance passgap_draws_gap(const Draws *draws, double parameter);
Chance passgap_draws_upper_half(const Draws *draws, double parameter);
Chance passgap_draws_share(const Draws *draws, double tau);

#endif
