/* success@k over k. */
#include "charts/sketch.h"

static const char *metric_name(const Sketch *sketch, unsigned metric)
{
    return TEXT(sketch, "%s%s", ranked_names[metric].prefix, sketch_k(sketch));
}

static void draw(Sketch *sketch)
{
    static const unsigned success = RANKED_SUCCESS;
    GArray *entrants = sketch_entrants(sketch);
    uint64_t k = sketch->results->headline_k;
    uint64_t queries[] = {UINT64_MAX, 0};
    Extent values = NO_EXTENT;
    bool attempts = results_are_attempts(sketch->results);
    EACH (const Entrant, entrant, entrants) {
        const RankedResult *run = entrant->source;
        queries[0] = MIN(queries[0], run->queries);
        queries[1] = MAX(queries[1], run->queries);

        extent_add(&values, entrant->merit);
    }
    const char *share = sketch_percent_range(sketch, values);
    const char *unit = attempts ? "problems" : "queries";
    sketch->finding =
        attempts
            ? TEXT(sketch, "%s of problems are solved within %s", share, COUNT_OF(k, "attempt"))
            : TEXT(sketch, "%s of queries have a relevant item in the top %s", share, COUNT(k));
    sketch->subject = entrants->len == 1 ? g_array_index(entrants, Entrant, 0).label : NULL;
    sketch->shows = attempts
                        ? "success@k: the share of problems solved within their first k attempts."
                        : "success@k: the share of queries with a relevant item in the top k.";
    sketch_fact(sketch, "%s %s.", SPAN(queries[0], queries[1]),
                queries[1] > 1 ? unit
                : attempts     ? "problem"
                               : "query");
    sketch_state_bands(sketch, unit);
    sketch_keep_telling(sketch, entrants, sketch->panels == PANELS_RUN ? 4 : HUE_COUNT);
    sketch_sort_by_merit(sketch, entrants);
    sketch_overlay(sketch, entrants,
                   &(Overlay){&success, 1, metric_name, AXIS_PERCENT,
                              attempts ? "Attempts" : "Rank", NULL, false});
}

static bool has_rankings(const Results *results)
{
    return results->ranked->len > 0;
}

const Chart ranked_chart = {.name = "ranked",
                            .summary = "success@k of ranked lists over k",
                            .takes = TAKES_X_SCALE | TAKES_VALUES | TAKES_BANDS | TAKES_RUN_PANELS |
                                     TAKES_COLOURS | TAKES_RANKINGS,
                            .needs = "ranked lists, as `passgap rank` reads them",
                            .can_draw = has_rankings,
                            .draw = draw};
