/* Why samples did not pass. */
#ifndef PASSGAP_ANALYSIS_MEASURING_REASONS_H
#define PASSGAP_ANALYSIS_MEASURING_REASONS_H

#include "analysis/state.h"

/* Of Reason, the most frequent first; empty where none is known. For rows with a baseline, those of
 * both runs, and which of them grew beyond chance. */
GArray *reasons_of(const Analysis *analysis, const ProblemRows *rows);

#endif
