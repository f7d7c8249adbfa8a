/* How datasets and clusters bear on a report. */
#ifndef PASSGAP_ANALYSIS_SAMPLING_H
#define PASSGAP_ANALYSIS_SAMPLING_H

#include "analysis/state.h"

/* Sets what the results say of averages and clusters, with their notes. Fails where a cluster lies
 * in two parts that weigh equally. */
bool sampling_describe(const Analysis *analysis, GError **error);

#endif
