/* Curves over k, overlaid: a panel a metric, or with facets a column a facet and a row a metric. */
#include "charts/sketch.h"

typedef struct {
    Sketch *sketch;
    const Overlay *overlay;
    const GArray *entrants;
    const GArray *facets;
    bool by_run;
    guint panel_count;
} Grid;

static const char *sample_metric_name(const Sketch *sketch, unsigned metric)
{
    return sketch_metric(sketch, (Metric)metric, 0);
}

Overlay overlay_of_metrics(const Sketch *sketch, AxisKind kind, const char *y_title)
{
    static const unsigned metrics[] = {METRIC_PASS_AT_K, METRIC_PASS_HAT_K, METRIC_GAP};
    bool chosen = sketch->metric != METRIC_COUNT;
    return (Overlay){chosen ? &metrics[sketch->metric] : metrics,
                     chosen ? 1 : 2,
                     sample_metric_name,
                     kind,
                     sketch->print ? "Attempts" : "Attempts per problem",
                     y_title,
                     false};
}

static const char *end_value(const Grid *grid, const Curve *curve, unsigned metric)
{
    double value = curve_value(curve, curve_last_k(curve), metric);
    if (grid->overlay->kind == AXIS_CHANGE)
        return sketch_change(grid->sketch, value);
    return sketch_escape(grid->sketch, PERCENT(value));
}

/* A lone panel names its lines directly. Several share a legend, and on a screen give the last
 * values. */
static void label_line(const Grid *grid, Panel *panel, const Entrant *entrant, Pen pen, Series line,
                       const char *value)
{
    const Sketch *sketch = grid->sketch;
    bool named = grid->entrants->len > 1 && !grid->by_run;
    bool direct = named && grid->panel_count == 1;
    Label label = {.text = sketch->print ? NULL : sketch_strong(sketch, value),
                   .colour = pen.colour,
                   .role = TEXT_SMALL};
    if (named)
        figure_add_key(sketch->figure, entrant->label, pen, !direct);
    if (direct) {
        label.brief = label.text;
        label.text =
            label.text ? TEXT(sketch, "%s  %s", label.text, entrant->label) : entrant->label;
        label.names_line = true;
    }
    if (label.text)
        panel_label_end(panel, line, label);
}

static void fill_panel(const Grid *grid, Panel *panel, guint column, unsigned metric)
{
    Sketch *sketch = grid->sketch;
    const Facet *facet = &g_array_index(grid->facets, Facet, grid->by_run ? 0 : column);
    if (grid->overlay->kind == AXIS_CHANGE)
        panel_add_span(panel, MARK_LINE, (Point){-INFINITY, 0}, (Point){INFINITY, 0},
                       thin_pen(sketch->palette->ink, DASH_NONE));
    for (guint i = 0; i < grid->entrants->len; i++) {
        const Entrant *entrant = &g_array_index(grid->entrants, Entrant, i);
        const Curve *curve = facet_curve(facet, sketch->panels, entrant);
        if (!curve || (grid->by_run && i != column))
            continue;
        Pen pen =
            grid->overlay->colour_is_metric ? metric_pen(sketch, (Metric)metric) : entrant->pen;
        Trace trace = curve_trace(sketch, curve, metric);
        panel_add_band(sketch, panel, trace, pen.colour);
        panel_add(panel, MARK_LINE, trace.value, pen);
        label_line(grid, panel, entrant, pen, trace.value, end_value(grid, curve, metric));
    }
}

static const char *metric_title(const Sketch *sketch, const Overlay *overlay, guint index)
{
    static const char *const meanings[] = {"any of k passes", "all k pass"};
    unsigned metric = overlay->metrics[index];
    const char *name = overlay->metric_name(sketch, metric);
    return sketch->print ? TEXT(sketch, "(%c) %s", 'a' + (int)index, name)
                         : TEXT(sketch, "%s<span weight='400'>: %s</span>", name, meanings[metric]);
}

/* Where a row is one metric, the axis bears its name. */
static const char *row_title(const Sketch *sketch, const Overlay *overlay, guint index)
{
    const char *name = overlay->metric_name(sketch, overlay->metrics[index]);
    return overlay->kind == AXIS_CHANGE ? TEXT(sketch, "Δ %s (points)", name) : name;
}

void sketch_overlay(Sketch *sketch, const GArray *entrants, const Overlay *overlay)
{
    Grid grid = {
        sketch, overlay, entrants, sketch_facets(sketch, entrants), sketch->panels == PANELS_RUN,
        0};
    bool faceted = grid.by_run || g_array_index(grid.facets, Facet, 0).name;
    guint columns = grid.by_run ? entrants->len : grid.facets->len;
    Extent extent = NO_EXTENT;
    EACH (const Entrant, entrant, entrants)
        EACH (const Facet, facet, grid.facets)
            for (guint m = 0; m < overlay->metric_count; m++)
                extent_add_curve(sketch, &extent, facet_curve(facet, sketch->panels, entrant),
                                 overlay->metrics[m]);
    const Axis *x = sketch_k_axis(sketch, extent.last_k, overlay->x_noun);
    Overlay one_attempt = *overlay; /* At k = 1 both metrics are the same. */
    one_attempt.metric_count = 1;
    grid.overlay = overlay = extent.last_k == 1 ? &one_attempt : overlay;
    grid.panel_count = columns * overlay->metric_count;
    sketch->overlaid = grid.by_run ? 1 : entrants->len;
    const Axis *values = sketch_value_axis(sketch, overlay->kind, extent, overlay->y_title);

    bool metric_rows = faceted || overlay->metric_count == 1;
    sketch->figure->columns = metric_rows ? columns : overlay->metric_count;
    for (guint m = 0; m < overlay->metric_count; m++) {
        const Axis *y =
            metric_rows ? sketch_axis_like(sketch, values, row_title(sketch, overlay, m)) : values;
        for (guint column = 0; column < columns; column++) {
            const char *facet_title = grid.by_run ? g_array_index(entrants, Entrant, column).label
                                                  : g_array_index(grid.facets, Facet, column).label;
            const char *title = !metric_rows ? metric_title(sketch, overlay, m)
                                : m == 0     ? facet_title
                                             : NULL;
            fill_panel(&grid, figure_add_panel(sketch->figure, title, x, y), column,
                       overlay->metrics[m]);
        }
    }
}
