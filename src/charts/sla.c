/* The success rate that a target needs over k, under both promises. */
#include "charts/sketch.h"

static double rate_for(const passgap_required_rates *rates, Metric metric)
{
    return metric == METRIC_PASS_AT_K ? rates->pass_at_k : rates->pass_hat_k;
}

static void add_promise(const Sketch *sketch, Panel *panel, Metric metric)
{
    const SlaPlan *sla = &sketch->results->sla;
    Point *points = ARENA_NEW(sketch->arena, Point, sla->required->len);
    Series line = {points, 0};
    EACH (const RequiredRate, required, sla->required)
        points[line.count++] = (Point){(double)required->k, rate_for(&required->rates, metric)};
    Pen pen = metric_pen(sketch, metric);
    const char *promise =
        TEXT(sketch, metric == METRIC_PASS_AT_K ? "any of %s may pass" : "all %s must pass",
             sketch_k(sketch));
    const char *last = sketch_strong(sketch, sketch_escape(sketch, RATE(points[line.count - 1].y)));
    panel_add(panel, MARK_LINE, line, pen);
    figure_add_key(sketch->figure, promise, pen, sketch->narrow);
    panel_label_end(panel, line,
                    (Label){sketch->narrow ? last : TEXT(sketch, "%s\n%s", last, promise), last,
                            pen.colour, TEXT_TICK, .names_line = true});

    Point marked = {(double)sketch->results->headline_k,
                    rate_for(sla_required_at(sla, sketch->results->headline_k), metric)};
    if (marked.x < panel->x->to)
        panel_label_at(
            panel, marked,
            (Label){.text = TEXT(sketch, "%s at %s = %s", sketch_escape(sketch, RATE(marked.y)),
                                 sketch_k(sketch), COUNT(sketch->results->headline_k)),
                    .colour = pen.colour,
                    .role = TEXT_SMALL,
                    .sides = "ne se s sw"});
}

static void draw(Sketch *sketch)
{
    const SlaPlan *sla = &sketch->results->sla;
    uint64_t k = sketch->results->headline_k;
    const passgap_required_rates *at = sla_required_at(sla, k);
    const RequiredRate *last = &g_array_index(sla->required, RequiredRate, sla->required->len - 1);
    sketch->finding = k == 1
                          ? "Retries lower the success rate needed; repeated passes raise it"
                          : TEXT(sketch, "Each attempt needs %s if all %s must pass, %s if any may",
                                 sketch_escape(sketch, RATE(at->pass_hat_k)), COUNT(k),
                                 sketch_escape(sketch, RATE(at->pass_at_k)));
    sketch->subtitle = TEXT(sketch, "The success rate of one attempt that meets a target of %s",
                            TYPED_PERCENT(sla->target));
    sketch->shows =
        TEXT(sketch, "The success rate that one attempt needs for a target of %s, over k.",
             TYPED_PERCENT(sla->target));
    sketch_fact(sketch, "What-if: every attempt passes independently at one rate. It is not to be "
                        "compared with a benchmark’s pass@1.");

    const Axis *x = sketch_k_axis(sketch, last->k, "Attempts");
    const Axis *y = sketch_value_axis(
        sketch, AXIS_PERCENT, (Extent){sketch->metric == METRIC_PASS_HAT_K ? sla->target : 0, 1, 1},
        sketch->print ? "Rate needed" : NULL);
    Panel *panel = figure_add_panel(sketch->figure, NULL, x, y);
    if (sketch->metric != METRIC_PASS_AT_K)
        add_promise(sketch, panel, METRIC_PASS_HAT_K);
    if (sketch->metric != METRIC_PASS_HAT_K)
        add_promise(sketch, panel, METRIC_PASS_AT_K);
}

static bool has_target(const Results *results)
{
    return results->sla.target > 0;
}

const Chart sla_chart = {.name = "sla",
                         .summary =
                             "the success rate that a target needs over k, under both promises",
                         .takes = TAKES_X_SCALE | TAKES_VALUES | TAKES_METRIC,
                         .needs = "a target, such as `--target 99%`",
                         .can_draw = has_target,
                         .draw = draw};
