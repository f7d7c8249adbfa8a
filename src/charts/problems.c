/* Both metrics over the success rate, above the problems' own rates. */
#include "charts/sketch.h"

static Series over_rates(const Sketch *sketch, uint64_t k, Metric metric)
{
    const GArray *grid = sketch->results->rate_grid;
    Point *points = ARENA_NEW(sketch->arena, Point, grid->len);
    for (guint i = 0; i < grid->len; i++) {
        const WhatIf *what_if = &g_array_index(grid, WhatIf, i);
        points[i] = (Point){what_if->rate, curve_value(&what_if->curve, k, metric)};
    }
    return (Series){points, grid->len};
}

static void add_named_line(const Sketch *sketch, Panel *panel, Series line, Pen pen, double near,
                           Label label)
{
    pen.marker = MARKER_NONE;
    label.colour = pen.colour;
    label.names_line = true;
    panel_add(panel, MARK_LINE, line, pen);
    panel_add_label(panel, series_near(sketch, line, near), label);
    figure_add_key(sketch->figure, label.text, pen, false);
}

static void add_curves(const Sketch *sketch, Panel *panel, uint64_t k)
{
    Series any = over_rates(sketch, k, METRIC_PASS_AT_K);
    Series all = over_rates(sketch, k, METRIC_PASS_HAT_K);
    double knee = fmin(1.3 / (double)k, 0.45);
    add_named_line(sketch, panel, over_rates(sketch, 1, METRIC_PASS_AT_K),
                   thin_pen(sketch->palette->muted, DASH_NONE), 0.6,
                   (Label){.text = "one attempt", .role = TEXT_SMALL, .sides = "se nw"});
    if (k == 1)
        return;
    panel_fill_between(panel, all, any, gap_colour(sketch));
    add_named_line(
        sketch, panel, any, metric_pen(sketch, METRIC_PASS_AT_K), knee,
        (Label){.text = sketch_strong(sketch, sketch_metric(sketch, METRIC_PASS_AT_K, k)),
                .role = TEXT_TICK,
                .sides = "nw se"});
    add_named_line(
        sketch, panel, all, metric_pen(sketch, METRIC_PASS_HAT_K), 1 - knee,
        (Label){.text = sketch_strong(sketch, sketch_metric(sketch, METRIC_PASS_HAT_K, k)),
                .role = TEXT_TICK,
                .sides = "se nw"});
}

static void add_bars(const Sketch *sketch, Panel *panel, const RunResult *run)
{
    const Palette *palette = sketch->palette;
    EACH (const RateBin, bin, run->bins) {
        if (bin->problems == 0)
            continue;
        Colour colour = bin->rate == 0 ? colour_mix(palette->axis, palette->muted, 0.4)
                                       : palette->hues[bin->rate == 1 ? HUE_GREEN : HUE_ORANGE];
        double half = fmin(0.36 * bin->width, 0.032);
        Point top = {bin->rate, (double)bin->problems};
        panel_add_span(panel, MARK_BAR, (Point){top.x - half, 0}, (Point){top.x + half, top.y},
                       (Pen){.colour = colour});
        panel_label_at(panel, top,
                       (Label){.text = TEXT(sketch, "%s", COUNT(bin->problems)),
                               .colour = palette->muted,
                               .role = TEXT_NOTE,
                               .sides = "n"});
    }
}

/* As low as there is room: a centred title would read as a label of the axis above it. */
static void add_name(const Sketch *sketch, Panel *panel, const char *label)
{
    Point spots[15];
    for (size_t i = 0; i < G_N_ELEMENTS(spots); i++)
        spots[i] = (Point){(const double[]){0.5, 0.35, 0.65}[i / 5],
                           panel->y->to * (0.55 + 0.085 * (double)(i % 5))};
    panel_add_label(panel, (Series){spots, G_N_ELEMENTS(spots)},
                    (Label){.text = label,
                            .colour = sketch->palette->ink,
                            .role = TEXT_BODY,
                            .required = true,
                            .sides = "c"});
}

static const char *finding(const Sketch *sketch, const GArray *entrants)
{
    uint64_t fewest = UINT64_MAX;
    uint64_t most = 0;
    EACH (const Entrant, entrant, entrants) {
        fewest = MIN(fewest, entrant->run->flaky);
        most = MAX(most, entrant->run->flaky);
    }
    if (most == 0)
        return "No problem is flaky, so there is no gap";
    if (entrants->len > 1)
        return TEXT(sketch, "The gap comes from flaky problems: %s in each run",
                    SPAN(fewest, most));
    return TEXT(sketch, "The gap comes from %s of %s", COUNT_OF(most, "flaky problem"),
                COUNT(g_array_index(entrants, Entrant, 0).run->problems));
}

static const char *summary(const Sketch *sketch, const Entrant *entrant)
{
    const RunResult *run = entrant->run;
    return TEXT(sketch, "%s<span weight='400'>: %s never pass, %s sometimes, %s always</span>",
                entrant->label, COUNT(run->never), COUNT(run->flaky), COUNT(run->always));
}

static void draw(Sketch *sketch)
{
    GArray *entrants = sketch_entrants(sketch);
    if (entrants->len == 0)
        return;
    uint64_t k = sketch->results->headline_k;
    sketch->finding = finding(sketch, entrants);

    sketch->shows =
        "pass@k and pass^k over a problem's success rate, above the problems' own rates.";
    sketch_fact(
        sketch,
        "Curves: independent attempts at each rate, k = %s. Bars: problems by their measured rate; "
        "those at the ends never or always pass.",
        COUNT(k));
    sketch_state_data(sketch, entrants);
    sketch_keep_telling(sketch, entrants, 4);
    if (entrants->len == 1) {
        sketch->subject = g_array_index(entrants, Entrant, 0).label;
        sketch->subtitle = summary(sketch, &g_array_index(entrants, Entrant, 0));
    }

    Axis *x = figure_add_axis(sketch->figure, AXIS_PERCENT, 0, 1,
                              sketch->print ? "A problem’s success rate (%)"
                                            : "A problem’s success rate");
    x->slack = 0.033;
    Panel *curves = figure_add_panel(sketch->figure, NULL, x,
                                     sketch_value_axis(sketch, AXIS_PERCENT, (Extent){0, 1, 1},
                                                       sketch->print ? "Chance" : NULL));
    curves->height = sketch->print                              ? 9
                     : sketch->options->theme.medium.height > 0 ? 8
                     : entrants->len == 1                       ? 17
                                                                : 14;
    add_curves(sketch, curves, k);

    uint64_t tallest = 1;
    EACH (const Entrant, entrant, entrants)
        EACH (const RateBin, bin, entrant->run->bins)
            tallest = MAX(tallest, bin->problems);
    const Axis *counts = figure_add_axis(sketch->figure, AXIS_HIDDEN, 0, (double)tallest * 1.5,
                                         entrants->len == 1 ? "Problems" : NULL);
    EACH (const Entrant, entrant, entrants) {
        bool named = entrants->len > 1;
        Panel *panel = figure_add_panel(sketch->figure,
                                        !named || sketch->print ? NULL
                                        : sketch->narrow        ? entrant->label
                                                                : summary(sketch, entrant),
                                        x, counts);
        panel->height = !named && !sketch->print ? 6.5 : 4;
        if (named && sketch->print) /* Before the bars' numbers, which give way. */
            add_name(sketch, panel, entrant->label);
        add_bars(sketch, panel, entrant->run);
    }
}

static bool has_runs(const Results *results)
{
    return results_run_count(results) > 0;
}

static bool has_attempts(const Results *results)
{
    return results->headline_k > 1;
}

const Chart problems_chart = {
    .name = "problems",
    .summary = "both metrics over the success rate, above the problems' own rates",
    .takes = TAKES_VALUES | TAKES_RUN_PANELS,
    .needs = "a log",
    .can_draw = has_runs,
    .adds_to_report = has_attempts,
    .draw = draw};
