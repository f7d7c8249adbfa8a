/* The metrics that pick one of k attempts, by its answer or its score. They are slow, so they
 * run on all threads, and a vote is counted once for all problems that are alike. */
#ifndef PASSGAP_ANALYSIS_MEASURING_PICKS_H
#define PASSGAP_ANALYSIS_MEASURING_PICKS_H

#include "analysis/state.h"

/* Problem by problem, a value for each of `ks`. */
double *picks_values(const Analysis *analysis, const Metric *metric, const Problem *const *problems,
                     const passgap_counts *counts, size_t count, Ks ks, Arena *arena);

#endif
