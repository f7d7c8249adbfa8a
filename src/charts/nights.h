/* The matrix of a history: the problems that changed most, night by night. */
#ifndef PASSGAP_CHARTS_NIGHTS_H
#define PASSGAP_CHARTS_NIGHTS_H

#include "charts/parts/chart.h"

/* Whether the history is of one run, in which pass@1 drifted or some problem broke. */
bool nights_have_changes(const Results *results);

/* False, and draws nothing, unless the results are a history of one run that is worth it. */
bool draw_nights(Chart *chart);

#endif
