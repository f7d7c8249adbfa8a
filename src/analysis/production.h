/* What a run's k attempts mean for a service, and what it can promise. */
#ifndef PASSGAP_ANALYSIS_PRODUCTION_H
#define PASSGAP_ANALYSIS_PRODUCTION_H

#include "analysis/state.h"

/* For a run that has problems, and whose curves are measured. */
void production_plan(const Analysis *analysis, RunResult *run);

#endif
