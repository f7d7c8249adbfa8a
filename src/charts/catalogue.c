#include "charts/catalogue.h"
#include "base/prose.h"

#include <string.h>

extern const ChartKind gap_chart, curves_chart, spread_chart, groups_chart, problems_chart,
    heatmap_chart, sla_chart, change_chart, trend_chart, ranked_chart, leaderboard_chart,
    forest_chart, matrix_chart, frontier_chart;

const ChartKind *const charts[] = {
    &gap_chart,      &curves_chart,  &leaderboard_chart, &spread_chart, &matrix_chart,
    &frontier_chart, &forest_chart,  &change_chart,      &trend_chart,  &groups_chart,
    &problems_chart, &heatmap_chart, &sla_chart,         &ranked_chart, NULL};

const ChartKind *chart_named(const char *name)
{
    const ChartKind *const *kind = charts;
    while (*kind && strcmp((*kind)->name, name) != 0)
        kind++;
    return *kind;
}

bool chart_belongs_in_report(const ChartKind *kind, const Results *results)
{
    return kind->can_draw(results) && (!kind->adds_to_report || kind->adds_to_report(results));
}
