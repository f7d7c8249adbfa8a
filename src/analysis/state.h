/* What the steps of one analysis share. */
#ifndef PASSGAP_ANALYSIS_STATE_H
#define PASSGAP_ANALYSIS_STATE_H

#include "analysis/options.h"
#include "model/results.h"

typedef struct {
    const AnalysisOptions *options;
    Arena *arena;
    Notes *notes;
    Results *results;
    GHashTable *picks; /* see picks.h */
} Analysis;

/* With the metrics of samples that these quantities allow, or else those of ranked lists. */
Analysis analysis_start(const AnalysisOptions *options, bool of_samples, unsigned known,
                        Arena *arena, Notes *notes);

/* The results' metrics that pass a test. */
const GPtrArray *analysis_metrics(const Analysis *analysis, bool (*test)(const Metric *));

/* For calls whose arguments were checked before, which leaves only a lack of memory. */
void must(passgap_status status);

#endif
