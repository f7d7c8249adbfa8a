/* The problems' own success rates, as bars. */
#ifndef PASSGAP_CHARTS_HISTOGRAM_H
#define PASSGAP_CHARTS_HISTOGRAM_H

#include "charts/parts/runs.h"

/* The bars of a run, on a linear axis of rates. */
void panel_add_rate_bars(const Chart *chart, Panel *panel, const RunResult *run);

/* A panel a run, with bins that double, so that rare successes show. */
void draw_log_histograms(Chart *chart, const GArray *runs);

#endif
