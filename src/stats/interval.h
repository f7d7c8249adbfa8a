/* The interval of a mean over problems: a beta distribution fitted to the values and one imagined
 * problem at the unfavourable end. */
#ifndef PASSGAP_STATS_INTERVAL_H
#define PASSGAP_STATS_INTERVAL_H

#include "stats/chance.h"

#include <passgap/common.h>

typedef struct {
    Sum values, squares;
} Powers;

/* The high end is the low end of the complements, so both are summed. */
typedef struct {
    double count;
    Powers yes, no;
} Moments;

void passgap_moments_add(Moments *moments, Chance value, double times);

/* The imagined problem scores `imagined` at the low end, and 1 - `imagined` at the high end. */
passgap_estimate passgap_moments_estimate(const Moments *moments, double imagined,
                                          double confidence);

#endif
