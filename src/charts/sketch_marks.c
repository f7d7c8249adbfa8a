/* The axes, pens and marks that charts have in common. */
#include "charts/sketch.h"

static bool shows_bands(const Sketch *sketch)
{
    return (sketch->takes & TAKES_BANDS) && !sketch->options->no_bands &&
           sketch->results->what_ifs->len == 0;
}

void extent_add(Extent *extent, double value)
{
    extent->low = fmin(extent->low, value);
    extent->high = fmax(extent->high, value);
}

void extent_add_curve(const Sketch *sketch, Extent *extent, const Curve *curve, unsigned metric)
{
    for (size_t i = 0; curve && i < curve->count; i++) {
        Estimate estimate = curve->points[i].of[metric];
        extent_add(extent, shows_bands(sketch) ? estimate.low : estimate.value);
        extent_add(extent, shows_bands(sketch) ? estimate.high : estimate.value);
        extent->last_k = MAX(extent->last_k, curve->points[i].k);
    }
}

Axis *sketch_k_axis(Sketch *sketch, uint64_t last_k, const char *noun)
{
    XScale scale = sketch->options->x_scale;
    bool log = scale == X_SCALE_DEFAULT ? last_k > 20 : scale == X_SCALE_LOG;
    const char *title = sketch->print
                            ? TEXT(sketch, "%s <i>k</i>%s", noun, log ? " (log scale)" : "")
                            : TEXT(sketch, "%s (k%s)", noun, log ? ", log scale" : "");
    return figure_add_axis(sketch->figure, log ? AXIS_LOG : AXIS_WHOLE, 1, (double)last_k, title);
}

/* Shares start at zero unless all lie in the upper half. Changes hold zero. */
static void fit(Axis *axis, Extent extent)
{
    if (!(extent.low <= extent.high))
        extent = (Extent){0, 1, 1};
    if (axis->kind == AXIS_CHANGE) {
        axis->from = fmin(extent.low, -0.005);
        axis->to = fmax(extent.high, 0.005);
    } else {
        axis->to = extent.high > 0 ? fmax(extent.high, 0.001) : 1;
        axis->from = extent.low > 0.5 ? fmin(extent.low, axis->to - 0.05) : 0;
    }
    axis_round(axis);
    axis->to = fmin(axis->to, 1);
}

Axis *sketch_value_axis(Sketch *sketch, AxisKind kind, Extent extent, const char *title)
{
    const ChartOptions *options = sketch->options;
    Axis *axis = sketch_axis_like(
        sketch, &(Axis){.kind = kind, .from = options->y_from, .to = options->y_to}, title);
    EACH (const Reference, reference, options->references)
        extent_add(&extent, reference->value + (reference->value > extent.high ? 0.01 : 0));
    if (options->y_from == options->y_to)
        fit(axis, extent);
    if (kind == AXIS_PERCENT && axis->from > 0)
        sketch_fact(sketch, "The axis starts at %s.", TYPED_PERCENT(round(axis->from * 1e9) / 1e9));
    sketch->values = axis;
    return axis;
}

Axis *sketch_axis_like(const Sketch *sketch, const Axis *axis, const char *title)
{
    if (title && sketch->print && axis->kind == AXIS_PERCENT)
        title = TEXT(sketch, "%s (%%)", title);
    return figure_add_axis(sketch->figure, axis->kind, axis->from, axis->to, title);
}

static bool is_like(const Axis *axis, const Axis *values)
{
    return axis->kind == values->kind && axis->from == values->from && axis->to == values->to;
}

static void add_reference(const Sketch *sketch, Panel *panel, const Reference *reference, Pen pen,
                          bool named)
{
    bool level = is_like(panel->y, sketch->values);
    const Axis *along = level ? panel->x : panel->y;
    Point anchors[21];
    for (size_t i = 0; i < G_N_ELEMENTS(anchors); i++) {
        double share = (double)i / (G_N_ELEMENTS(anchors) - 1);
        double at = along->kind == AXIS_LOG ? pow(along->to, share)
                                            : along->from + share * (along->to - along->from);
        anchors[i] = level ? (Point){at, reference->value} : (Point){reference->value, at};
    }
    Point from =
        level ? (Point){-INFINITY, reference->value} : (Point){reference->value, -INFINITY};
    Point to = level ? (Point){INFINITY, reference->value} : (Point){reference->value, INFINITY};
    panel_add_span(panel, level ? MARK_LINE : MARK_GUIDE, from, to, pen);
    const char *label = sketch_escape(sketch, reference->label);
    if (named && *label && reference->value >= sketch->values->from &&
        reference->value <= sketch->values->to) {
        figure_add_key(sketch->figure, label, pen, !level);
        panel_add_label(panel, (Series){anchors, level ? G_N_ELEMENTS(anchors) : 0},
                        (Label){.text = label,
                                .colour = pen.colour,
                                .role = TEXT_SMALL,
                                .names_line = true,
                                .sides = "ne se"});
    }
}

void sketch_add_references(Sketch *sketch)
{
    guint style = 0;
    EACH (const Reference, reference, sketch->options->references) {
        Pen pen = thin_pen(sketch->palette->muted, (Dash)(DASH_SHORT - style++ % DASH_COUNT));
        bool first = true;
        for (guint i = 0; sketch->values && i < sketch->figure->panels->len; i++) {
            Panel *panel = sketch->figure->panels->pdata[i];
            if (is_like(panel->y, sketch->values) ||
                (panel->y->kind == AXIS_NAMES && panel->x == sketch->values)) {
                add_reference(sketch, panel, reference, pen, first);
                first = false;
            }
        }
    }
}

Pen metric_pen(const Sketch *sketch, Metric metric)
{
    const Colour *hues = sketch->palette->hues;
    if (metric == METRIC_PASS_AT_K)
        return (Pen){hues[HUE_BLUE], 1, DASH_NONE, MARKER_CIRCLE, 1};
    if (metric == METRIC_PASS_HAT_K)
        return (Pen){hues[HUE_VERMILION], 1, DASH_LONG, MARKER_SQUARE, 1};
    return (Pen){sketch->palette->ink, 1, DASH_NONE, MARKER_DIAMOND, 1};
}

Pen thin_pen(Colour colour, Dash dash)
{
    return (Pen){.colour = colour, .width = 0.45, .dash = dash};
}

Colour gap_colour(const Sketch *sketch)
{
    return colour_faded(sketch->palette->muted,
                        sketch->options->theme.scheme == SCHEME_DARK ? 0.13 : 0.085);
}

void sketch_add_metric_keys(const Sketch *sketch, bool always)
{
    const char *k = sketch_k(sketch);
    figure_add_key(
        sketch->figure,
        TEXT(sketch, "%s: any of %s passes", sketch_metric(sketch, METRIC_PASS_AT_K, 0), k),
        metric_pen(sketch, METRIC_PASS_AT_K), always);
    figure_add_key(sketch->figure,
                   TEXT(sketch, "%s: all %s pass", sketch_metric(sketch, METRIC_PASS_HAT_K, 0), k),
                   metric_pen(sketch, METRIC_PASS_HAT_K), always);
}

Trace curve_trace(const Sketch *sketch, const Curve *curve, unsigned metric)
{
    size_t count = curve->count;
    Point *points = ARENA_NEW(sketch->arena, Point, 3 * count);
    for (size_t i = 0; i < count; i++) {
        double k = (double)curve->points[i].k;
        Estimate estimate = curve->points[i].of[metric];
        points[i] = (Point){k, estimate.value};
        points[count + i] = (Point){k, estimate.low};
        points[2 * count + i] = (Point){k, estimate.high};
    }
    return (Trace){{points, count}, {points + count, count}, {points + 2 * count, count}};
}

bool traces_coincide(Trace a, Trace b)
{
    for (size_t i = 0; i < a.value.count; i++)
        if (fabs(a.value.points[i].y - b.value.points[i].y) > 0)
            return false;
    return true;
}

void panel_add_band(const Sketch *sketch, Panel *panel, Trace trace, Colour colour)
{
    static const double opacities[] = {
        [SCHEME_LIGHT] = 0.15, [SCHEME_DARK] = 0.2, [SCHEME_MONO] = 0.11};
    if (shows_bands(sketch))
        panel_fill_between(panel, trace.low, trace.high,
                           colour_faded(colour, opacities[sketch->options->theme.scheme] *
                                                    (sketch->overlaid > 3 ? 0.6 : 1)));
}

void sketch_state_bands(Sketch *sketch, const char *over)
{
    if (shows_bands(sketch))
        sketch_fact(sketch, "Bands: %s%s intervals over %s%s.", sketch->print ? "pointwise " : "",
                    TYPED_PERCENT(sketch->results->confidence), over,
                    sketch->print
                        ? " (a moment-matched beta interval, which is Clopper-Pearson on 0/1 data)"
                        : "");
}

void panel_label_end(Panel *panel, Series line, Label label)
{
    while (line.count > 0 && isnan(line.points[line.count - 1].y))
        line.count--;
    if (line.count == 0)
        return;
    Point end = line.points[line.count - 1];
    bool at_edge = end.x >= panel->x->to && panel->x->from < panel->x->to;
    label.sides = at_edge ? NULL : "e ne se n s";
    panel_label_at(panel, end, label);
}

Series series_near(const Sketch *sketch, Series line, double share)
{
    enum { SPOTS = 17 };
    Point *points = ARENA_NEW(sketch->arena, Point, SPOTS);
    size_t count = 0;
    for (int i = 0; i < SPOTS && line.count > 0; i++) {
        int steps = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
        double at = (share + steps * 0.05) * (double)(line.count - 1);
        if (at < 0 || at > (double)(line.count - 1))
            continue;
        Point a = line.points[(size_t)floor(at)];
        Point b = line.points[(size_t)ceil(at)];
        points[count++] =
            (Point){a.x + (b.x - a.x) * (at - floor(at)), a.y + (b.y - a.y) * (at - floor(at))};
    }
    return (Series){points, count};
}
