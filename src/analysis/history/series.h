/* A run's nights, from the last accepted one to tonight, lined up with tonight's problems. */
#ifndef PASSGAP_ANALYSIS_HISTORY_SERIES_H
#define PASSGAP_ANALYSIS_HISTORY_SERIES_H

#include "analysis/rows.h"

typedef struct {
    const char *label;
    passgap_counts *counts; /* n is 0 for a problem that it lacks */
    double unscored_share;
    NightRole role; /* NIGHT_BEFORE for those of the series */
    bool is_outage;
} SeriesNight;

typedef struct {
    const KeptRun *tonight;
    GArray *nights; /* of SeriesNight; the last is tonight */
} NightSeries;

NightSeries series_gather(const Analysis *analysis, const AnalysisInput *input,
                          const KeptRun *tonight);

/* The labels of its outages. */
GPtrArray *series_outages(const NightSeries *series, Arena *arena);

#endif
