/* The number of marked items among `drawn` of `total`. */
#ifndef PASSGAP_STATS_HYPERGEOMETRIC_H
#define PASSGAP_STATS_HYPERGEOMETRIC_H

#include "stats/chance.h"

#include <stdint.h>

typedef struct {
    uint64_t total, marked, drawn;
} Urn;

/* Calls `visit` for each count whose weight is not negligible. Weights are proportional to
 * probabilities, and 1 at the mode. */
void passgap_urn_visit(Urn urn, void (*visit)(void *context, uint64_t count, double weight),
                       void *context);

/* The chance that at least the share tau of the drawn items, and at least one, is marked. */
Chance passgap_urn_share(Urn urn, double tau);

#endif
