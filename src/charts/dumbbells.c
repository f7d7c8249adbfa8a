/* Rows that each show pass^k, pass@1 and pass@k at the headline k. */
#include "charts/sketch.h"

static Pen end_pen(const Sketch *sketch, Metric metric)
{
    Pen pen = metric_pen(sketch, metric);
    pen.width = 0;
    pen.size = metric == METRIC_PASS_AT_K ? 1.3 : 1.42;
    return pen;
}

static Pen first_attempt_pen(const Sketch *sketch)
{
    return (Pen){.colour = sketch->palette->ink, .marker = MARKER_BAR, .size = 1.9};
}

static void add_end(const Sketch *sketch, Panel *panel, Point at, Metric metric)
{
    Pen pen = end_pen(sketch, metric);
    panel_add_point(panel, at, pen);
    panel_label_at(
        panel, at,
        (Label){.text = sketch_escape(sketch, sketch->print ? POINTS(at.x) : PERCENT(at.x)),
                .colour = pen.colour,
                .role = TEXT_SMALL,
                .makes_room = true,
                .sides = metric == METRIC_PASS_AT_K ? "e" : "w"});
}

static void add_row(const Sketch *sketch, Panel *panel, double row, const Curve *curve)
{
    uint64_t k = sketch->results->headline_k;
    Point first = {curve_value(curve, 1, METRIC_PASS_AT_K), row};
    Point all = {curve_value(curve, k, METRIC_PASS_HAT_K), row};
    Point any = {curve_value(curve, k, METRIC_PASS_AT_K), row};
    bool spans = k > 1 && !isnan(any.x);
    Colour bar = colour_mix(sketch->palette->paper, sketch->palette->axis, 0.5);
    if (spans)
        panel_add_span(panel, MARK_LINE, all, any, (Pen){.colour = bar, .width = 2.3});
    panel_add_point(panel, first, first_attempt_pen(sketch));
    if (spans) {
        add_end(sketch, panel, all, METRIC_PASS_HAT_K);
        add_end(sketch, panel, any, METRIC_PASS_AT_K);
    } else {
        const char *lack = k > 1 ? TEXT(sketch, " (n = %s)", COUNT(curve_last_k(curve))) : "";
        panel_label_at(
            panel, first,
            (Label){.text = TEXT(sketch, "%s%s", sketch_escape(sketch, PERCENT(first.x)), lack),
                    .colour = sketch->palette->muted,
                    .role = TEXT_SMALL,
                    .makes_room = true,
                    .sides = first.x > (panel->x->from + panel->x->to) / 2 ? "w" : "e"});
    }
    if (k > 1 && sketch->figure->columns == 1)
        panel_label_at(
            panel, (Point){INFINITY, row},
            (Label){.text = sketch_escape(sketch, POINTS(curve_value(curve, k, METRIC_GAP))),
                    .colour = sketch->palette->ink,
                    .role = TEXT_SMALL});
}

static void add_keys(const Sketch *sketch)
{
    uint64_t k = sketch->results->headline_k;
    const char *all = sketch_metric(sketch, METRIC_PASS_HAT_K, k);
    const char *any = sketch_metric(sketch, METRIC_PASS_AT_K, k);
    if (k > 1)
        figure_add_key(sketch->figure,
                       sketch->narrow ? all : TEXT(sketch, "%s: all %s pass", all, COUNT(k)),
                       end_pen(sketch, METRIC_PASS_HAT_K), true);
    figure_add_key(sketch->figure, "pass@1", first_attempt_pen(sketch), true);
    if (k > 1)
        figure_add_key(sketch->figure,
                       sketch->narrow ? any : TEXT(sketch, "%s: any of %s passes", any, COUNT(k)),
                       end_pen(sketch, METRIC_PASS_AT_K), true);
}

static Extent extent_of(const Sketch *sketch, const GArray *panels)
{
    Extent extent = NO_EXTENT;
    EACH (const DumbbellPanel, panel, panels) {
        for (guint i = 0; i < panel->curves->len; i++) {
            const Curve *curve = panel->curves->pdata[i];
            for (Metric metric = METRIC_PASS_AT_K; curve && metric <= METRIC_PASS_HAT_K; metric++) {
                extent_add(&extent, curve_value(curve, 1, metric));
                extent_add(&extent, curve_value(curve, sketch->results->headline_k, metric));
            }
        }
    }
    return extent;
}

void sketch_dumbbells(Sketch *sketch, const GArray *panels, bool side_by_side)
{
    Figure *figure = sketch->figure;
    figure->columns = side_by_side ? MAX(panels->len, 1) : 1;
    const Axis *x = sketch_value_axis(sketch, AXIS_PERCENT, extent_of(sketch, panels),
                                      sketch->print ? "Problems" : NULL);
    Axis *y = NULL;
    EACH (const DumbbellPanel, rows, panels) {
        if (!y || y->names != rows->labels) {
            y = figure_add_axis(figure, AXIS_NAMES, -0.5, rows->labels->len - 0.5, NULL);
            y->names = rows->labels;
        }
        Panel *panel = figure_add_panel(figure, rows->title, x, y);
        panel->margin_title = sketch->results->headline_k > 1 && !side_by_side ? "Gap" : NULL;
        for (guint i = 0; i < rows->curves->len; i++)
            if (rows->curves->pdata[i])
                add_row(sketch, panel, i, rows->curves->pdata[i]);
    }
    add_keys(sketch);
    sketch_fact(sketch, "Estimates without intervals: close rows may not differ.");
    if (sketch->results->headline_k > 1 && !side_by_side)
        sketch_fact(sketch, "The gap is in percentage points.");
}
