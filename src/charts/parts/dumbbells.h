/* Rows that each show pass^k, pass@1 and pass@k at the headline k. */
#ifndef PASSGAP_CHARTS_PARTS_DUMBBELLS_H
#define PASSGAP_CHARTS_PARTS_DUMBBELLS_H

#include "charts/parts/chart.h"

typedef struct {
    const char *title;
    GPtrArray *curves; /* of Measurements, one for each label; NULL for none */
} DumbbellPanel;

/* The metrics that they show, for a caption. */
const char *chart_dumbbell_terms(const Chart *chart, uint64_t k);

/* `panels` is of DumbbellPanel. */
void chart_dumbbells(Chart *chart, GPtrArray *labels, const GArray *panels, bool side_by_side);

#endif
