#include "charts/nights.h"

#include "charts/parts/axes.h"
#include "charts/parts/cells.h"
#include "charts/parts/columns.h"
#include "charts/parts/names.h"

enum { MOST_NIGHTS = 60, MOST_PROBLEMS = 20 };

static const Drift *only_drift(const Results *results)
{
    return results->drifts->len == 1 && results->runs->len <= 1 ? results->drifts->pdata[0] : NULL;
}

bool nights_have_changes(const Results *results)
{
    const Drift *drift = only_drift(results);
    return drift && (drift->since || drift->broken->len > 0 ||
                     (results->runs->len == 0 && drift_nights(drift) > 1));
}

/* The largest difference between the mean rates before and after some night, weighed by how many
 * nights speak for it. */
static double change_of(const double *rates, guint count)
{
    double total = 0;
    double known = 0;
    for (guint i = 0; i < count; i++) {
        total += isnan(rates[i]) ? 0 : rates[i];
        known += !isnan(rates[i]);
    }
    double largest = 0;
    double sum = 0;
    double before = 0;
    for (guint i = 0; i < count; i++) {
        sum += isnan(rates[i]) ? 0 : rates[i];
        before += !isnan(rates[i]);
        if (before > 0 && before < known)
            largest = fmax(largest, fabs(sum / before - (total - sum) / (known - before)) *
                                        sqrt(before * (known - before)) / known);
    }
    return largest;
}

static bool is_broken(const Drift *drift, const Problem *problem)
{
    EACH (const BrokenProblem, broken, drift->broken)
        if (problem_compare(broken->problem, problem) == 0)
            return true;
    return false;
}

static void gather_nights(const Results *results, const Drift *drift, GPtrArray *all,
                          GPtrArray *labels)
{
    for (guint i = results->trend->len; i-- > 0 && all->len < MOST_NIGHTS;) {
        const TrendPoint *point = &g_array_index(results->trend, TrendPoint, i);
        bool is_alone = (i == 0 || point[-1].label != point->label) &&
                        (i + 1 == results->trend->len || point[1].label != point->label);
        if (is_alone || strcmp(point->run, drift->run) == 0) {
            g_ptr_array_insert(all, 0, held(&point->rows));
            g_ptr_array_insert(labels, 0, held(point->label));
        }
    }
}

bool draw_nights(Chart *chart)
{
    const Drift *drift = only_drift(chart->results);
    if (!drift || drift_nights(drift) < 2)
        return false;
    GPtrArray *all = arena_list(chart->arena);
    GPtrArray *nights = arena_list(chart->arena);
    gather_nights(chart->results, drift, all, nights);
    GArray *columns = problem_columns(chart, all);
    guint changed = 0;
    EACH (ProblemColumn, column, columns) {
        column->score = change_of(column->rates, all->len) + is_broken(drift, column->problem);
        changed += column->score > 0;
    }
    problem_columns_sort(columns);
    guint count = MIN(changed, chart_most(chart, MOST_PROBLEMS));
    if (count == 0)
        return false;
    GPtrArray *names = arena_list(chart->arena);
    double *values = ARENA_NEW(chart->arena, double, (size_t)count * all->len);
    for (guint i = 0; i < count; i++) {
        list_add(names,
                 shown_problem(&chart->results->shown,
                               g_array_index(columns, ProblemColumn, i).problem, chart->arena));
        memcpy(values + (size_t)i * all->len, g_array_index(columns, ProblemColumn, i).rates,
               all->len * sizeof *values);
    }
    guint broken = MIN(drift->broken->len, count);
    chart->finding =
        broken > 0
            ? TEXT(chart, "The first %s broke",
                   broken == 1 ? "of these problems" : TEXT(chart, "%u of these problems", broken))
            : TEXT(chart, "The %s whose rate changed most", COUNT_OF(count, "problem"));
    chart->subject = chart_label(chart, drift->run);
    chart->shows = "The success rate of the problems that changed most, night by night.";
    chart_fact(chart, "%u of %s, over %s.%s", count, COUNT_OF(columns->len, "problem"),
               COUNT_OF(all->len, "night"),
               broken < count ? " Among many, some change so by chance." : "");
    Axis *x = chart_cells_axis(chart, AXIS_NAMES, all->len, NULL);
    x->names = chart_label_list(chart, nights);
    Axis *y = chart_rows_axis(chart, chart_label_list(chart, names));
    y->plain = true;
    panel_add_cells(chart, figure_add_panel(chart->figure, NULL, x, y), values, count, all->len);
    chart_add_ramp_keys(chart);
    return true;
}
