/* Which datasets or groups a chart shows. */
#ifndef PASSGAP_CHARTS_PARTS_PARTS_H
#define PASSGAP_CHARTS_PARTS_PARTS_H

#include "charts/parts/runs.h"
#include "plot/grid.h"

typedef struct {
    const char *name, *label; /* NULL for the whole run */
    PartKind kind;
    uint64_t problems;
} ShownPart;

/* Of ShownPart, by name. */
GArray *chart_all_parts(const Chart *chart, const GArray *runs, PartKind kind);

/* The largest of a division, by name; where that is not by parts, the whole run. */
GArray *chart_parts(Chart *chart, const GArray *runs, Division division, guint most);

/* States the problems and samples, or that the curves are a what-if. */
void chart_state_data(Chart *chart, const GArray *runs);

/* NULL where the run lacks that part. */
const Measurements *part_of(const ShownPart *part, const ShownRun *run);

#endif
