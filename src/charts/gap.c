/* pass@k and pass^k over k, with the gap between them shaded and measured. */
#include "charts/sketch.h"

static const char *percent(const Sketch *sketch, double value)
{
    return sketch_escape(sketch, PERCENT(value));
}

/* A what-if is measured at 3 unless told otherwise, where the two curves have just parted. */
static uint64_t measured_k(const Sketch *sketch, const Curve *curve)
{
    const Results *results = sketch->results;
    return curve_reach(curve, results->what_ifs->len > 0 && results->asked_ks.count == 0
                                  ? 3
                                  : results->headline_k);
}

static void label_end(const Sketch *sketch, Panel *panel, const Curve *curve, Metric metric,
                      bool alone)
{
    uint64_t k = curve_last_k(curve);
    const char *value = sketch_strong(sketch, percent(sketch, curve_value(curve, k, metric)));
    Label label = {.text = value, .colour = metric_pen(sketch, metric).colour, .role = TEXT_SMALL};
    if (alone) {
        const char *meaning =
            TEXT(sketch, metric == METRIC_PASS_AT_K ? "any of %s passes" : "all %s pass", COUNT(k));
        const char *name = sketch_strong(sketch, sketch_metric(sketch, metric, k));
        label =
            (Label){sketch->print ? TEXT(sketch, "%s\n%s", name, value)
                                  : TEXT(sketch, "%s  %s\n%s", name, value, k > 1 ? meaning : ""),
                    value, label.colour, TEXT_TICK, .names_line = true};
    }
    panel_label_end(panel, curve_trace(sketch, curve, metric).value, label);
}

/* A narrow figure has no width to spare, so there the label looks for room above its point. */
static void label_start(const Sketch *sketch, Panel *panel, Point start)
{
    double step = 0.03 * (panel->y->to - panel->y->from);
    bool beside = !sketch->narrow;
    Point spots[] = {start, {start.x, start.y + step}, {start.x, start.y + 2 * step}};
    panel_add_label(panel, (Series){spots, beside ? 1 : G_N_ELEMENTS(spots)},
                    (Label){.text = percent(sketch, start.y),
                            .colour = sketch->palette->ink,
                            .role = TEXT_SMALL,
                            .makes_room = beside,
                            .sides = beside ? "w" : "n ne"});
}

static void measure_gap(const Sketch *sketch, Panel *panel, const Curve *curve, bool alone)
{
    uint64_t k = measured_k(sketch, curve);
    bool at_end = k == curve_last_k(curve);
    Point all = {(double)k, curve_value(curve, k, METRIC_PASS_HAT_K)};
    Point any = {(double)k, curve_value(curve, k, METRIC_PASS_AT_K)};
    const char *gap = sketch_escape(sketch, POINTS(curve_value(curve, k, METRIC_GAP)));
    Series along = series_near(sketch, (Series){(Point[]){all, any}, 2}, 0.5);
    Point *spots = ARENA_NEW(sketch->arena, Point, along.count + 2);
    memcpy(spots, along.points, along.count * sizeof(Point));
    double beyond =
        0.09 * (panel->y->to - panel->y->from); /* for a gap too narrow to hold its label */
    spots[along.count] = (Point){any.x, any.y + beyond};
    spots[along.count + 1] = (Point){all.x, all.y - beyond};

    const char *text = at_end ? TEXT(sketch, "gap %s points", gap)
                              : TEXT(sketch, "%s points%sat %s = %s", gap, alone ? " " : "\n",
                                     sketch_k(sketch), COUNT(k));
    panel_add_span(panel, MARK_ARROW, all, any, thin_pen(sketch->palette->ink, DASH_NONE));
    panel_add_label(panel, (Series){spots, along.count + 2},
                    (Label){.text = alone ? sketch_strong(sketch, text) : text,
                            .brief = gap,
                            .colour = sketch->palette->ink,
                            .role = alone ? TEXT_TICK : TEXT_SMALL,
                            .sides = (double)k < panel->x->to ? "e w" : "w"});
    if (!at_end && sketch->results->what_ifs->len == 0) {
        panel_label_at(panel, any,
                       (Label){.text = percent(sketch, any.y),
                               .colour = metric_pen(sketch, METRIC_PASS_AT_K).colour,
                               .role = TEXT_SMALL,
                               .sides = "n nw se"});
        panel_label_at(panel, all,
                       (Label){.text = percent(sketch, all.y),
                               .colour = metric_pen(sketch, METRIC_PASS_HAT_K).colour,
                               .role = TEXT_SMALL,
                               .sides = "s sw ne"});
    }
}

static void add_g_pass(const Sketch *sketch, Panel *panel, const Curve *curve, bool alone)
{
    for (guint t = 0; t < sketch->results->taus->len && curve->points[0].g_pass; t++) {
        Point *points = ARENA_NEW(sketch->arena, Point, curve->count);
        for (size_t i = 0; i < curve->count; i++)
            points[i] = (Point){(double)curve->points[i].k, curve->points[i].g_pass[t].value};
        const char *tau =
            TEXT(sketch, "%s", EXACT(g_array_index(sketch->results->taus, double, t)));
        Pen pen = thin_pen(sketch->palette->muted, (Dash)(t % DASH_COUNT));
        Series line = {points, curve->count};
        panel_add(panel, MARK_LINE, line, pen);
        figure_add_key(sketch->figure, TEXT(sketch, "G-Pass, τ = %s", tau), pen, !alone);
        if (alone)
            panel_label_end(panel, line,
                            (Label){.text = TEXT(sketch, "τ = %s", tau),
                                    .colour = pen.colour,
                                    .role = TEXT_SMALL,
                                    .names_line = true});
    }
}

static void fill_panel(const Sketch *sketch, Panel *panel, const Curve *curve, bool alone)
{
    Trace any = curve_trace(sketch, curve, METRIC_PASS_AT_K);
    Trace all = curve_trace(sketch, curve, METRIC_PASS_HAT_K);
    bool parts = curve->count > 1;

    panel_fill_between(panel, all.value, any.value, gap_colour(sketch));
    if (!traces_coincide(all, any))
        panel_add_band(sketch, panel, all, metric_pen(sketch, METRIC_PASS_HAT_K).colour);
    panel_add_band(sketch, panel, any, metric_pen(sketch, METRIC_PASS_AT_K).colour);
    add_g_pass(sketch, panel, curve, alone);
    panel_add(panel, MARK_LINE, all.value, metric_pen(sketch, METRIC_PASS_HAT_K));
    panel_add(panel, MARK_LINE, any.value, metric_pen(sketch, METRIC_PASS_AT_K));
    label_end(sketch, panel, curve, METRIC_PASS_AT_K, alone);
    if (!parts)
        return;
    label_end(sketch, panel, curve, METRIC_PASS_HAT_K, alone);
    if (measured_k(sketch, curve) > 1)
        measure_gap(sketch, panel, curve, alone);
    if (alone && any.value.points[0].y > 0 && any.value.points[0].y < 1)
        label_start(sketch, panel, any.value.points[0]);
}

static const char *finding(const Sketch *sketch, const GArray *entrants)
{
    const Curve *first = g_array_index(entrants, Entrant, 0).curve;
    uint64_t k = entrants->len == 1 ? measured_k(sketch, first) : sketch->results->headline_k;
    if (sketch->results->what_ifs->len > 0)
        return "More attempts raise pass@k and lower pass^k";
    if (entrants->len == 1 && k > 1)
        return TEXT(sketch, "%s of problems pass within %s tries; %s pass all %s",
                    sketch_escape(sketch, WHOLE_PERCENT(curve_value(first, k, METRIC_PASS_AT_K))),
                    COUNT(k),
                    sketch_escape(sketch, WHOLE_PERCENT(curve_value(first, k, METRIC_PASS_HAT_K))),
                    COUNT(k));
    Extent gaps = NO_EXTENT;
    EACH (const Entrant, entrant, entrants)
        extent_add(&gaps, curve_value(entrant->curve, k, METRIC_GAP));
    if (k == 1 || isinf(gaps.low))
        return "With one attempt there is no gap: pass@1 equals pass^1";
    int decimals = gaps.high < 0.05;
    const char *low = sketch_escape(sketch, number_hundredths(gaps.low, decimals, "").text);
    const char *high = sketch_escape(sketch, number_hundredths(gaps.high, decimals, "").text);
    return TEXT(sketch, "pass@%s and pass^%s lie %s points apart", COUNT(k), COUNT(k),
                strcmp(low, high) == 0 ? low : TEXT(sketch, "%s to %s", low, high));
}

static guint columns_for(const Sketch *sketch, guint panels)
{
    if (panels <= 3)
        return panels;
    return panels == 4 || sketch->narrow ? 2 : panels <= 9 ? 3 : 4;
}

static void draw(Sketch *sketch)
{
    GArray *entrants = sketch_entrants(sketch);
    if (entrants->len == 0)
        return;
    sketch->finding = finding(sketch, entrants);
    sketch->shows = "pass@k (any of k attempts passes) and pass^k (all k pass), with the gap "
                    "between them shaded.";
    sketch_state_data(sketch, entrants);
    sketch_state_bands(sketch, "problems");
    const GArray *facets = sketch_facets(sketch, entrants);
    bool faceted = g_array_index(facets, Facet, 0).name != NULL;
    sketch_keep_telling(sketch, entrants, faceted ? 4 : sketch->narrow ? 6 : 12);

    Extent extent = NO_EXTENT;
    EACH (const Entrant, entrant, entrants) {
        EACH (const Facet, facet, facets) {
            extent_add_curve(sketch, &extent, facet_curve(facet, sketch->panels, entrant),
                             METRIC_PASS_AT_K);
            extent_add_curve(sketch, &extent, facet_curve(facet, sketch->panels, entrant),
                             METRIC_PASS_HAT_K);
        }
    }
    if (!sketch->print && extent.high > 0.5)
        extent.high = 1;
    const Axis *x =
        sketch_k_axis(sketch, extent.last_k, sketch->print ? "Attempts" : "Attempts per problem");
    const Axis *y =
        sketch_value_axis(sketch, AXIS_PERCENT, extent, sketch->print ? "Problems" : NULL);

    bool alone = entrants->len * facets->len == 1;
    sketch->figure->columns = faceted ? facets->len : columns_for(sketch, entrants->len);
    sketch->subject = entrants->len == 1 ? g_array_index(entrants, Entrant, 0).label : NULL;
    sketch_add_metric_keys(sketch, !alone);
    if (sketch->results->taus->len > 0)
        sketch_fact(
            sketch,
            "Thin lines: G-Pass@k, the chance that at least the share τ of k attempts pass.");
    if (!alone && extent.last_k > 1)
        sketch_fact(sketch, "Arrows: the gap in points.");
    EACH (const Entrant, entrant, entrants) {
        EACH (const Facet, facet, facets) {
            const char *title = entrants->len == 1 ? facet->label
                                : faceted ? TEXT(sketch, "%s, %s", entrant->label, facet->label)
                                          : entrant->label;
            Panel *panel = figure_add_panel(sketch->figure, title, x, y);
            if (facet_curve(facet, sketch->panels, entrant))
                fill_panel(sketch, panel, facet_curve(facet, sketch->panels, entrant), alone);
        }
    }
}

const Chart gap_chart = {.name = "gap",
                         .summary = "pass@k and pass^k over k, with the gap shaded and measured",
                         .takes = TAKES_X_SCALE | TAKES_VALUES | TAKES_BANDS | TAKES_RUN_PANELS |
                                  TAKES_SUBSET_PANELS | TAKES_RATES | TAKES_TAU,
                         .needs = "a log, or `--rates 0.5,0.7,0.9`",
                         .can_draw = results_have_curves,
                         .adds_to_report = results_have_gaps,
                         .draw = draw};
