/* What a chart shows, divided among panels: an item for each run, part and metric. */
#ifndef PASSGAP_CHARTS_PARTS_FACETS_H
#define PASSGAP_CHARTS_PARTS_FACETS_H

#include "charts/parts/lines.h"
#include "charts/parts/parts.h"

typedef struct {
    const ShownRun *run;
    const ShownPart *part;
    Term term;
    const Measurements *measured;
    guint row, column;
    Pen pen;
    const char *label;     /* what tells it from the others in its panel, or NULL */
    Trace trace, forecast; /* for the chart to fill in */
} ChartItem;

typedef struct {
    Chart *chart;
    const GArray *terms;
    GArray *items;
    Division across, down;
    GArray *columns, *rows; /* of Level; one without a name where nothing divides */
    const char *along;      /* the attribute on the x axis, or NULL */
} Facets;

/* `across` and `down` stand in where the options leave the place free. The chart says what does not
 * fit. */
Facets facets_new(Chart *chart, const GArray *runs, const GArray *terms, Division across,
                  Division down, const char *along);

/* Makes the panels. */
void facets_make_grid(const Facets *facets, const Axis *x, const Axis *y);

static inline guint facets_panel_count(const Facets *facets)
{
    return facets->columns->len * facets->rows->len;
}

static inline guint item_place(const Facets *facets, const ChartItem *item)
{
    return item->row * facets->columns->len + item->column;
}

static inline Panel *item_panel(const Facets *facets, const ChartItem *item)
{
    return facets->chart->figure->panels->pdata[item_place(facets, item)];
}

static inline bool facets_divide_by(const Facets *facets, DivisionKind kind)
{
    return facets->across.kind == kind || facets->down.kind == kind;
}

#endif
