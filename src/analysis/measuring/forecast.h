/* pass@k and pass^k past n. */
#ifndef PASSGAP_ANALYSIS_MEASURING_FORECAST_H
#define PASSGAP_ANALYSIS_MEASURING_FORECAST_H

#include "analysis/state.h"

/* Adds the forecast of --forecast, where that lies past the rows' n and within reach of it. */
void forecast_add(const Analysis *analysis, const ProblemRows *rows, Measurements *measured);

/* Once the runs are measured. Fails where none could have it, and notes each that could not. */
bool forecast_check(const Analysis *analysis, GError **error);

#endif
