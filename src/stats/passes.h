/* The distribution of a run's passes on some problems, given each problem's passes over both runs.
 */
#ifndef PASSGAP_STATS_PASSES_H
#define PASSGAP_STATS_PASSES_H

#include "stats/kinds.h"

/* Within this variance, Bernstein's inequality leaves under 6,000 weights above TINY in any
 * distribution, so a convolution of two fits in PASSES_ROOM. */
#define EXACT_VARIANCE 1e4
#define TINY 1e-150
enum { PASSES_ROOM = 16384 };

/* p[i] is the probability of the count first + i. */
typedef struct {
    uint64_t first;
    size_t size;
    double p[PASSES_ROOM];
} Distribution;

typedef struct {
    double excess, variance; /* the passes that were seen less their mean, and their variance */
} Passes;

/* Weights under these, which are TINY or more, are dropped from the two ends. */
typedef struct {
    double below, above;
} Floors;

Passes passgap_passes_of(const Kind *kinds, size_t count);

/* Fills `room[0]`, with the two after it as scratch, and returns the count that was seen. */
uint64_t passgap_passes_distribution(const Kind *kinds, size_t count, Floors least,
                                     Distribution *room);

#endif
