/* The measures: latency, tokens, cost and the like. */
#ifndef PASSGAP_ANALYSIS_MEASURING_AMOUNTS_H
#define PASSGAP_ANALYSIS_MEASURING_AMOUNTS_H

#include "analysis/state.h"

/* Adds each measure that some problem has a value for; with a baseline, that both runs have. */
void measure_amounts(const Analysis *analysis, const ProblemRows *rows,
                     const passgap_sampling *sampling, Measurements *measured);

#endif
