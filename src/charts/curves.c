/* The runs overlaid, pass@k beside pass^k. */
#include "charts/sketch.h"

/* The one entrant with the highest value, or NULL where it is shared. */
static const Entrant *highest(const GArray *entrants, uint64_t k, Metric metric)
{
    const Entrant *best = NULL;
    double best_value = -1;
    EACH (const Entrant, entrant, entrants) {
        double value = curve_value(entrant->curve, k, metric);
        if (value > best_value - 1e-12) {
            best = value > best_value + 1e-12 ? entrant : NULL;
            best_value = value;
        }
    }
    return best;
}

static const char *finding(const Sketch *sketch, const GArray *entrants)
{
    uint64_t k = sketch->results->headline_k;
    const Entrant *any = highest(entrants, k, METRIC_PASS_AT_K);
    const Entrant *all = highest(entrants, k, METRIC_PASS_HAT_K);
    const Entrant *widest = highest(entrants, k, METRIC_GAP);
    const Curve *first = g_array_index(entrants, Entrant, 0).curve;
    if (entrants->len == 1 && curve_value(first, curve_last_k(first), METRIC_GAP) == 0)
        return "No problem is flaky, so pass@k equals pass^k";
    if (entrants->len == 1 || sketch->results->what_ifs->len > 0)
        return "More attempts raise pass@k and lower pass^k";
    if (sketch->metric == METRIC_GAP)
        return widest ? TEXT(sketch, "%s has the widest gap at k = %s", widest->label, COUNT(k))
                      : "The gap grows with k";
    if (any && any == all && sketch->metric == METRIC_COUNT)
        return TEXT(sketch, "%s is highest on both pass@%s and pass^%s", any->label, COUNT(k),
                    COUNT(k));
    if (any && all && sketch->metric == METRIC_COUNT)
        return TEXT(sketch, "%s is highest on pass@%s, but %s on pass^%s", any->label, COUNT(k),
                    all->label, COUNT(k));
    if (all && sketch->metric != METRIC_PASS_AT_K)
        return TEXT(sketch, "%s is highest on pass^%s", all->label, COUNT(k));
    if (any && sketch->metric != METRIC_PASS_HAT_K)
        return TEXT(sketch, "%s is highest on pass@%s", any->label, COUNT(k));
    return TEXT(sketch, "No run is highest alone at k = %s", COUNT(k));
}

static void draw(Sketch *sketch)
{
    static const char *const shows[] = {
        "pass@k (any of k attempts passes) over k.", "pass^k (all k attempts pass) over k.",
        "The gap between pass@k and pass^k over k, in percentage points.",
        "pass@k (any of k attempts passes) and pass^k (all k pass) over k."};
    GArray *entrants = sketch_entrants(sketch);
    if (entrants->len == 0)
        return;
    sketch->finding = finding(sketch, entrants);
    sketch->subject = entrants->len == 1 ? g_array_index(entrants, Entrant, 0).label : NULL;
    sketch->shows = shows[sketch->metric];
    sketch_state_data(sketch, entrants);
    sketch_state_bands(sketch, "problems");
    sketch_keep_telling(sketch, entrants,
                        sketch->panels == PANELS_RUN                              ? 4
                        : entrants->len <= HUE_COUNT || sketch->options->no_bands ? HUE_COUNT
                                                                                  : 5);
    sketch_sort_by_merit(sketch, entrants);
    Overlay overlay = overlay_of_metrics(sketch, AXIS_PERCENT, sketch->print ? "Problems" : NULL);
    sketch_overlay(sketch, entrants, &overlay);
}

static bool compares_curves(const Results *results)
{
    return results_run_count(results) > 1 && results_have_gaps(results);
}

const Chart curves_chart = {.name = "curves",
                            .summary = "the runs overlaid, pass@k beside pass^k",
                            .takes = TAKES_X_SCALE | TAKES_VALUES | TAKES_BANDS | TAKES_METRIC |
                                     TAKES_GAP_METRIC | TAKES_RUN_PANELS | TAKES_SUBSET_PANELS |
                                     TAKES_COLOURS | TAKES_RATES,
                            .needs = "a log, or `--rates 0.5,0.7,0.9`",
                            .can_draw = results_have_curves,
                            .adds_to_report = compares_curves,
                            .draw = draw};
