/* A run's problems by their own success rate. Each is of RateBin. */
#ifndef PASSGAP_ANALYSIS_RATE_BINS_H
#define PASSGAP_ANALYSIS_RATE_BINS_H

#include "analysis/rows.h"

GArray *rate_bins(const KeptRun *kept, Arena *arena);
GArray *rate_bins_doubling(const KeptRun *kept, Arena *arena);

#endif
