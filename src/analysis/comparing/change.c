#include "analysis/comparing/change.h"

#include "analysis/measuring/measure.h"
#include "analysis/measuring/reasons.h"
#include "analysis/ranking.h"
#include "stats/comparing/drop_test.h"

#include <passgap/compare.h>

static int compare_moves(const void *left, const void *right)
{
    double a = fabs(((const ListedProblem *)left)->change);
    double b = fabs(((const ListedProblem *)right)->change);
    return (a < b) - (a > b);
}

static void list_movers(Arena *arena, Comparison *comparison)
{
    const ProblemRows *rows = &comparison->shared;
    Overlap *overlap = &comparison->overlap;
    comparison->fell = arena_array(arena, sizeof(ListedProblem));
    comparison->rose = arena_array(arena, sizeof(ListedProblem));
    for (size_t i = 0; i < rows->count; i++) {
        ListedProblem one = compared_problem(rows, i);
        g_array_append_vals(one.change < 0 ? comparison->fell : comparison->rose, &one,
                            one.change != 0);
        ++*(one.counts.c > 0 ? (one.baseline.c > 0 ? &overlap->both : &overlap->run_only)
                             : (one.baseline.c > 0 ? &overlap->baseline_only : &overlap->neither));
    }
    g_array_sort(comparison->fell, compare_moves);
    g_array_sort(comparison->rose, compare_moves);
}

/* One run's own rows. */
static ProblemRows side_of(const ProblemRows *rows, bool is_baseline)
{
    return (ProblemRows){.count = rows->count,
                         .problems = is_baseline ? rows->before : rows->problems,
                         .counts = is_baseline ? rows->baseline : rows->counts};
}

static double mean_of_side(const Analysis *analysis, const ProblemRows *rows, bool is_baseline,
                           Term term)
{
    ProblemRows side = side_of(rows, is_baseline);
    bool is_plain_rate =
        term.metric == &metric_pass_at_k && term.k == 1 && !analysis->options->is_macro;
    return is_plain_rate ? mean_rate(side.counts, side.count) : rows_mean(analysis, &side, term);
}

static void add_movement(const Analysis *analysis, Comparison *comparison, Term term)
{
    Estimate change = estimate_at(&comparison->measured, term.metric, term.k);
    if (!isnan(change.value))
        g_array_append_vals(
            comparison->movements,
            &(Movement){term, mean_of_side(analysis, &comparison->shared, true, term),
                        mean_of_side(analysis, &comparison->shared, false, term), change},
            1);
}

/* The end of a curve is listed only where it clearly moved against pass@1. */
void change_explain(const Analysis *analysis, Comparison *comparison)
{
    const Measurements *measured = &comparison->measured;
    uint64_t k = k_within(measured, analysis->results->headline_k);
    comparison->movements = arena_array(analysis->arena, sizeof(Movement));
    add_movement(analysis, comparison, PASS_AT_1);
    EACH_IN (const Metric, metric, measured->metrics)
        if (k > 1)
            add_movement(analysis, comparison, (Term){metric, k, NULL});
    EACH_IN (const Metric, metric, measured->metrics) {
        Estimate last = estimate_at(measured, metric, last_k_of(measured));
        if (last_k_of(measured) > k && is_clear_change(last) &&
            (last.value * comparison->change <= 0 || comparison->shift == SHIFT_UNCLEAR))
            add_movement(analysis, comparison, (Term){metric, last_k_of(measured), NULL});
    }
    list_movers(analysis->arena, comparison);
    comparison->reasons = reasons_of(analysis, &comparison->shared);
    comparison->crossings = rows_crossings(analysis, &comparison->shared, last_k_of(measured));
}

static Shift shift_of(const Comparison *comparison, double alpha)
{
    if (comparison->change < 0 && comparison->p_drop <= alpha)
        return SHIFT_WORSE;
    return comparison->change > 0 && comparison->p_rise <= alpha ? SHIFT_BETTER : SHIFT_UNCLEAR;
}

void change_measure(const Analysis *analysis, Comparison *comparison, Scope scope, double alpha)
{
    const ProblemRows *rows = &comparison->shared;
    Measurements *measured = &comparison->measured;
    *measured = rows_measure(analysis, rows, scope);
    comparison->run = scope.run;
    comparison->baseline = scope.baseline;
    comparison->change = pass_at_1(measured);
    comparison->before = mean_of_side(analysis, rows, true, PASS_AT_1);
    comparison->after = mean_of_side(analysis, rows, false, PASS_AT_1);
    g_autoptr(Arena) scratch = arena_new();
    Tails tails = {NAN, NAN};
    if (rows->count > 0)
        must(passgap_test_shift(rows->counts, rows->baseline, rows->count,
                                rows_sampling(analysis, rows, scratch).datasets, &tails));
    comparison->p_drop = tails.drop;
    comparison->p_rise = tails.rise;
    comparison->shift = shift_of(comparison, alpha);
    if (!scope.part) {
        measurements_add_count(measured, "missing_problems", comparison->missing);
        measurements_add_count(measured, "added_problems", comparison->added);
        measurements_add_value(measured, "p_rise", 0, comparison->p_rise);
    }
    measurements_add_count(measured, "shared_problems", rows->count);
    measurements_add_value(measured, "p_drop", 0, comparison->p_drop);
}
