/* What drop a suite can catch. */
#ifndef PASSGAP_ANALYSIS_COMPARING_SENSITIVITY_H
#define PASSGAP_ANALYSIS_COMPARING_SENSITIVITY_H

#include "analysis/state.h"

/* The pilot is the baseline's counts where there are some, and `drop` is 0 where none is asked
 * about. */
Sensitivity sensitivity_of(const ProblemRows *rows, double margin, double alpha, double drop);

/* That of --max-drop, or 0. */
double drop_margin(const AnalysisOptions *options);

#endif
