/* Run minus baseline over k. */
#include "charts/sketch.h"

/* The runs that have a comparison, with its curve in place of their own. */
static GArray *compared(const Sketch *sketch)
{
    GArray *entrants = arena_array(sketch->arena, sizeof(Entrant));
    const GArray *runs = sketch_entrants(sketch);
    EACH (Entrant, entrant, runs) {
        EACH (const Comparison, comparison, sketch->results->comparisons) {
            if (comparison->shared > 0 && strcmp(comparison->run, entrant->name) == 0) {
                entrant->curve = &comparison->curve;
                entrant->source = comparison;
                entrant->merit = curve_value(entrant->curve, 1, METRIC_PASS_AT_K);
                g_array_append_val(entrants, *entrant);
            }
        }
    }
    return entrants;
}

static const char *movement(const Sketch *sketch, double change)
{
    if (change == 0)
        return "did not change";
    return TEXT(sketch, "%s by %s points", change < 0 ? "fell" : "rose",
                sketch_escape(sketch, POINTS(fabs(change))));
}

static const char *finding(const Sketch *sketch, const GArray *entrants)
{
    const Comparison *first = g_array_index(entrants, Entrant, 0).source;
    uint64_t k = curve_reach(&first->curve, sketch->results->headline_k);
    if (entrants->len == 1)
        return TEXT(sketch, "pass@1 %s%s",
                    movement(sketch, curve_value(&first->curve, 1, METRIC_PASS_AT_K)),
                    comparison_has_unscored_shift(first) ? ", with unscored samples"
                    : first->shift == SHIFT_UNCLEAR && first->before != first->after
                        ? ", which may be noise"
                    : k > 1
                        ? TEXT(sketch, "; pass^%s %s", COUNT(k),
                               movement(sketch, curve_value(&first->curve, k, METRIC_PASS_HAT_K)))
                        : "");
    Extent changes = NO_EXTENT;
    EACH (const Entrant, entrant, entrants)
        extent_add(&changes, curve_value(entrant->curve, 1, METRIC_PASS_AT_K));
    return TEXT(sketch, "pass@1 moved by %s points against the baseline",
                sketch_change_range(sketch, changes));
}

static void describe(Sketch *sketch, const GArray *entrants)
{
    const Entrant *first = &g_array_index(entrants, Entrant, 0);
    const char *baseline = comparison_baseline_name(first->source);
    uint64_t fewest = UINT64_MAX;
    uint64_t most = 0;
    bool outage = false;
    EACH (const Entrant, entrant, entrants) {
        const Comparison *comparison = entrant->source;
        fewest = MIN(fewest, comparison->shared);
        most = MAX(most, comparison->shared);
        outage |= comparison->shift == SHIFT_OUTAGE;
        baseline = baseline && strcmp(baseline, comparison_baseline_name(comparison)) == 0
                       ? baseline
                       : NULL;
    }

    sketch->subtitle = TEXT(sketch, "%s minus %s", entrants->len == 1 ? first->label : "Each run",
                            baseline ? sketch_label(sketch, baseline) : "its baseline");
    sketch->shows = TEXT(sketch, "%s over k, in percentage points.", sketch->subtitle);
    sketch_fact(sketch, "Paired on %s shared problem%s.%s", SPAN(fewest, most),
                most == 1 ? "" : "s", outage ? " The drop lies in unscored samples." : "");
    sketch_state_bands(sketch, "problems");
}

static void draw(Sketch *sketch)
{
    GArray *entrants = compared(sketch);
    if (entrants->len == 0)
        return;
    sketch->finding = finding(sketch, entrants);
    describe(sketch, entrants);
    entrants_prioritise(entrants);
    sketch_keep_telling(sketch, entrants, 4);
    Overlay overlay = overlay_of_metrics(sketch, AXIS_CHANGE, "Change (points)");
    overlay.colour_is_metric = entrants->len == 1 && sketch->options->colours->len == 0;
    sketch_overlay(sketch, entrants, &overlay);
}

static bool has_comparison(const Results *results)
{
    bool has = false;
    EACH (const Comparison, comparison, results->comparisons)
        has |= comparison->shared > 0;
    return has;
}

const Chart change_chart = {.name = "change",
                            .summary = "run minus baseline over k, with its interval",
                            .takes = TAKES_X_SCALE | TAKES_VALUES | TAKES_BANDS | TAKES_METRIC |
                                     TAKES_RUN_PANELS | TAKES_COLOURS | TAKES_CHANGES,
                            .needs = "a log, and a `--baseline` that shares problems with it",
                            .can_draw = has_comparison,
                            .draw = draw};
