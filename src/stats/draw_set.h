/* The draws of many problems at one rising k, and the mean of any chance over them. */
#ifndef PASSGAP_STATS_DRAW_SET_H
#define PASSGAP_STATS_DRAW_SET_H

#include "stats/draws.h"
#include "stats/kinds.h"

#include <stdbool.h>

typedef struct {
    Kind *kinds;
    Draws *run, *baseline; /* one for each kind */
    size_t count;
    const passgap_counts *problems, *baseline_problems; /* the caller's */
    size_t problem_count;
    size_t *kind_of; /* for each problem, found when first needed */
    double *values;  /* for each kind */
    bool knows_kinds;
} DrawSet;

/* A problem's value at the draws' k. */
typedef Chance Estimator(const Draws *draws, double parameter);

/* `baseline` may be NULL. The counts must be valid. False when out of memory. */
bool passgap_draw_set_start(DrawSet *set, const passgap_counts *run, const passgap_counts *baseline,
                            size_t count);
void passgap_draw_set_advance(DrawSet *set, uint64_t k);
void passgap_draw_set_clear(DrawSet *set);

/* The value of each problem, less that of the baseline where there is one. */
void passgap_draw_set_values(DrawSet *set, Estimator *estimator, double parameter, double *values);

/* Of the run; or where the set has a baseline, of the run minus the baseline. */
passgap_estimate passgap_draw_set_mean(const DrawSet *set, Estimator *estimator, double parameter,
                                       double confidence);

#endif
