/* pass^k, pass@1 and pass@k on one row a run. */
#include "charts/parts/dumbbells.h"
#include "charts/parts/names.h"
#include "charts/parts/parts.h"
#include "charts/parts/runs.h"
#include "metrics/term.h"

static const char *finding(const Chart *chart, const GArray *panels)
{
    uint64_t k = chart->results->headline_k;
    Extent all = NO_EXTENT;
    Extent any = NO_EXTENT;
    Extent first = NO_EXTENT;
    EACH (const DumbbellPanel, panel, panels) {
        for (guint i = 0; i < panel->curves->len; i++) {
            extent_add(
                &all,
                term_estimate(panel->curves->pdata[i], (Term){&metric_pass_hat_k, k, NULL}).value);
            extent_add(
                &any,
                term_estimate(panel->curves->pdata[i], (Term){&metric_pass_at_k, k, NULL}).value);
            extent_add(&first, term_estimate(panel->curves->pdata[i], PASS_AT_1).value);
        }
    }
    if (k == 1 || isinf(any.low))
        return TEXT(chart, "One attempt passes %s of problems", chart_percent_range(chart, first));
    return TEXT(chart, "%s pass within %s tries; %s pass every time",
                chart_percent_range(chart, any), COUNT(k), chart_percent_range(chart, all));
}

static void draw(Chart *chart)
{
    GArray *runs = chart_runs(chart);
    if (runs->len == 0)
        return;
    uint64_t k = chart->results->headline_k;

    chart->shows = TEXT(chart, "%s of each run.", chart_dumbbell_terms(chart, k));
    chart_sort_by_score(chart, runs);
    chart_keep_first(chart, runs, chart->style->most_runs);
    chart_state_data(chart, runs);

    GPtrArray *labels = arena_list(chart->arena);
    EACH (const ShownRun, run, runs)
        list_add(labels, run->label);
    GArray *panels = arena_array(chart->arena, sizeof(DumbbellPanel));
    const GArray *parts =
        chart_parts(chart, runs, chart->columns, chart_most(chart, chart->narrow ? 3 : 5));
    EACH (const ShownPart, part, parts) {
        DumbbellPanel panel = {part->label, arena_list(chart->arena)};
        EACH (const ShownRun, run, runs)
            list_add(panel.curves, part_of(part, run));
        g_array_append_val(panels, panel);
    }
    chart->finding = finding(chart, panels);
    chart_dumbbells(chart, labels, panels, parts->len > 1);
}

const ChartKind spread_chart = {.name = "spread",
                                .summary = "pass^k, pass@1 and pass@k on one row a run",
                                .takes =
                                    TAKES_VALUES | TAKES_BANDS | TAKES_PART_PANELS | TAKES_RATES,
                                .needs = "a log, or `--rates 0.5,0.7,0.9`",
                                .can_draw = results_have_curves,
                                .adds_to_report = results_have_several_runs,
                                .draw = draw};
