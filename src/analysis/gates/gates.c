#include "analysis/gates/gates.h"

#include "analysis/comparing/compare.h"
#include "analysis/comparing/sensitivity.h"
#include "analysis/gates/looking_back.h"
#include "base/number_text.h"
#include "base/prose.h"
#include "metrics/term.h"

#include <math.h>
#include <string.h>

static const char *const ends[] = {"", "The low end of ", "The high end of "};

static double value_for(const Rule *rule, const Measurements *measured)
{
    Estimate estimate = term_estimate(measured, (Term){rule->metric, rule->k, rule->measure});
    return rule->end == END_LOW    ? estimate.low
           : rule->end == END_HIGH ? estimate.high
                                   : estimate.value;
}

/* Why the data cannot answer the rule, or NULL. */
static const char *obstacle(const Analysis *analysis, const Rule *rule, const Candidate *candidate)
{
    Arena *arena = analysis->arena;
    const Comparison *comparison = candidate->comparison;
    bool paired = rule_needs_baseline(rule) && rule->kind != RULE_COMPARED;
    bool counts_only = rule->kind == RULE_PROBLEMS || rule->kind == RULE_UNSCORED;
    if (candidate->result->incomplete)
        return "The log is incomplete.";
    if (candidate->result->retry && !counts_only)
        return "The log is a retry loop, to which the estimators do not apply.";
    if (candidate->result->rows.count == 0 && !counts_only)
        return "The run has no problem left to judge.";
    if (paired && !comparison)
        return arena_printf(arena, "The baseline has no run of this name. %s",
                            how_to_accept(candidate));
    if (paired && (candidate->baseline->flags & (RUN_INCOMPLETE | RUN_RETRY)) != 0)
        return "The baseline is incomplete, or a retry loop.";
    if (paired && comparison->shared.count + comparison->missing == 0)
        return "The baseline has no problem left to compare with.";
    if (paired && (double)comparison->missing >
                      analysis->options->allow_missing *
                              (double)(comparison->shared.count + comparison->missing) +
                          1e-9)
        return arena_printf(
            arena, "The run lacks %s of the baseline%s%s. %s `--allow-missing` judges the rest.",
            COUNT_OF(comparison->missing, "problem"),
            comparison->missing > 1 ? ", among them " : ": ", LIST(comparison->missing_names, 3),
            how_to_accept(candidate));
    if (paired && comparison->shared.count == 0)
        return "The run shares no problem with its baseline.";
    const Measurements *measured = paired ? &comparison->measured : &candidate->result->measured;
    if (rule->k > 0 && rule->k > last_k_of(measured))
        return arena_printf(arena,
                            "k = %s needs as many samples of every problem, and some have only %s.",
                            COUNT(rule->k), COUNT(last_k_of(measured)));
    Term term = {rule->metric, rule->k, rule->measure};
    if ((term.metric || term.measure) && isnan(value_for(rule, measured)))
        return arena_printf(arena, "%s%s cannot be had from %s.%s", ends[rule->end],
                            term_name(term, arena), paired ? "both runs' logs" : "the logs",
                            term.metric && term.metric->of_bins
                                ? arena_printf(arena, " It needs `--col %s=`.",
                                               quantities[term.metric->quantity].role)
                                : "");
    return NULL;
}

/* With as many places as it takes not to look like a bound that it differs from. */
static Number beside_bound(double value, double bound, const char *unit)
{
    int places = 1;
    while (places < 8 && fabs(value - bound) > 1e-12 && fabs(value - bound) < pow(10, -places - 2))
        places++;
    return number_hundredths(fabs(value), places, unit);
}

static const char *subject_of(Arena *arena, const Rule *rule)
{

    return arena_printf(arena, "%s%s", ends[rule->end],
                        term_name((Term){rule->metric, rule->k, rule->measure}, arena));
}

static Gate verdict(bool passed, const char *reason)
{
    return (Gate){.outcome = passed ? GATE_PASSED : GATE_FAILED, .reason = reason};
}

static Gate judge_metric(Arena *arena, const Rule *rule, const RunResult *run)
{
    double value = value_for(rule, &run->measured);
    bool holds = rule_holds(rule, value);
    const char *doubt = !holds && run->unscored > 0
                            ? arena_printf(arena, " Check for an outage: %s had no verdict.",
                                           COUNT_OF(run->unscored, "sample"))
                            : "";
    return verdict(holds,
                   arena_printf(arena, "%s is %s.%s", subject_of(arena, rule),
                                beside_bound(value, rule->bound,
                                             rule->metric->unit == UNIT_POINTS ? " points" : "%")
                                    .text,
                                doubt));
}

static Gate judge_measure(Arena *arena, const Rule *rule, const Measurements *measured)
{
    double value = value_for(rule, measured);
    const Measure *measure = measure_of(measured, rule->measure);
    if (rule->kind == RULE_MEASURE)
        return verdict(rule_holds(rule, value),
                       arena_printf(arena, "%s is %s.", subject_of(arena, rule),
                                    strcmp(ROUNDED(value), ROUNDED(rule->bound)) == 0
                                        ? EXACT(round(value * 1e9) / 1e9)
                                        : ROUNDED(value)));
    return verdict(rule_holds(rule, value),
                   arena_printf(arena, "%s%s %s%s, from %s to %s.", subject_of(arena, rule),
                                rule->end == END_VALUE ? " changed by" : "'s change is",
                                value < 0 ? "-" : "+", beside_bound(value, rule->bound, "%").text,
                                ROUNDED(measure->before), ROUNDED(measure->after)));
}

static Gate judge_each(const Analysis *analysis, const Rule *rule, const RunResult *run)
{
    Arena *arena = analysis->arena;
    GPtrArray *names = arena_list(arena);
    uint64_t count = 0;
    for (size_t i = 0; i < run->rows.count; i++)
        if (!rule_holds(rule, counts_rate(run->rows.counts[i])) && ++count <= 3)
            list_add(names, word_problem(&analysis->results->shown, run->name,
                                         run->rows.problems[i], arena));
    if (count == 0)
        return verdict(true, "Every problem's own rate meets it.");
    return verdict(false, arena_printf(arena, "It is missed by %s: %s.", COUNT_OF(count, "problem"),
                                       word_list(names, count, arena)));
}

static Gate judge_unscored(Arena *arena, const Rule *rule, const RunResult *run)
{
    double share = (double)run->unscored / (double)MAX(run->logged_samples, 1);
    return verdict(rule_holds(rule, share),
                   arena_printf(arena, "%s of %s had no verdict (%s).", COUNT(run->unscored),
                                COUNT_OF(run->logged_samples, "sample"),
                                beside_bound(share, rule->bound, "%").text));
}

static Gate judge_change(Arena *arena, const Rule *rule, const Comparison *comparison)
{
    double value = value_for(rule, &comparison->measured);
    return verdict(rule_holds(rule, value),
                   arena_printf(arena, "%s%s %s%s points.", subject_of(arena, rule),
                                rule->end == END_VALUE ? " changed by" : "'s change is",
                                value < 0 ? "-" : "+", beside_bound(value, rule->bound, "").text));
}

static Gate judge_drop(const Analysis *analysis, const Rule *rule, const Comparison *comparison,
                       double alpha)
{
    Arena *arena = analysis->arena;
    double fall = -comparison->change;
    if (fall <= 0)
        return verdict(true, "pass@1 did not fall.");
    const char *fell =
        arena_printf(arena, "pass@1 fell by %s", beside_bound(fall, rule->bound, " points").text);
    if (rule_holds(rule, fall))
        return verdict(true, arena_printf(arena, "%s, within the margin.", fell));
    if (comparison->p_drop <= alpha)
        return (Gate){.outcome = GATE_FAILED,
                      .reason = arena_printf(arena, "%s, more than chance explains (%s).", fell,
                                             P_VALUE(comparison->p_drop)),
                      .topic = "the candidate is worse",
                      .brief = arena_printf(
                          arena,
                          "%s on these problems, more than chance explains. The limit is %s.", fell,
                          EXACT(round(rule->bound * 1e10) / 1e8))};
    /* The plan weighs problems equally. */
    uint64_t samples = analysis->options->is_macro
                           ? 0
                           : sensitivity_of(&comparison->shared, 0, alpha, fall).needs.samples;
    Gate gate = verdict(
        true,
        arena_printf(
            arena,
            "%s, past the margin, but that cannot be told from noise (%s, alpha = %s). "
            "More samples would settle it%s.",
            fell, P_VALUE(comparison->p_drop),
            alpha == analysis->options->alpha ? EXACT(alpha) : ROUNDED(alpha),
            samples > comparison->measured.n.least
                ? arena_printf(arena, ": about %s of each problem, in both runs", COUNT(samples))
                : ""));
    gate.with_caveat = true;
    gate.topic = "a fall in pass@1 cannot be ruled out";
    gate.brief = arena_printf(
        arena,
        "%s, past the limit, but that cannot be told from noise. More samples would settle it.",
        fell);
    return gate;
}

static Gate judge_comparison(const Analysis *analysis, const Rule *rule,
                             const Comparison *comparison, double alpha)
{
    return rule->kind == RULE_CHANGE ? judge_change(analysis->arena, rule, comparison)
                                     : judge_drop(analysis, rule, comparison, alpha);
}

/* A drop that vanishes with the unscored samples is an outage, and says nothing of the run. */
static Gate judge_against_baseline(const Analysis *analysis, const Rule *rule,
                                   const Candidate *candidate)
{
    const Comparison *comparison = candidate->comparison;
    Gate gate = judge_comparison(analysis, rule, comparison, candidate->alpha);
    const Comparison *rest = comparison->scored_only;
    if (gate.outcome == GATE_PASSED)
        return gate;
    bool dropped = (rule->metric ? value_at(&comparison->measured, rule->metric, rule->k)
                                 : comparison->change) < 0;
    if (!rest || !dropped ||
        (rest->shared.count > 0 &&
         judge_comparison(analysis, rule, rest, candidate->alpha).outcome == GATE_FAILED)) {
        gate.brief = gate.brief ? gate.brief : gate.reason;
        gate.reason = arena_printf(analysis->arena, "%s %s", gate.reason, how_to_accept(candidate));
        return gate;
    }
    const char *problems = arena_printf(
        analysis->arena, "%s", COUNT_OF(comparison->shared.count - rest->shared.count, "problem"));
    return (Gate){
        .outcome = GATE_UNJUDGED,
        .topic = "this may be an outage",
        .reason = comparison_is_outage(comparison)
                      ? arena_printf(analysis->arena,
                                     "This looks like an outage: the drop vanishes without the %s "
                                     "with unscored samples. Run those again.",
                                     problems)
                      : arena_printf(analysis->arena,
                                     "Without the %s with unscored samples, too few are left to "
                                     "tell a regression from an outage. Run those again, "
                                     "or judge the scored samples alone with `--unscored drop`.",
                                     problems)};
}

Gate gate_judge(const Analysis *analysis, const Rule *rule, const Candidate *candidate)
{
    Arena *arena = analysis->arena;
    const char *reason = obstacle(analysis, rule, candidate);
    if (reason)
        return (Gate){.outcome = GATE_UNJUDGED, .reason = reason};
    switch (rule->kind) {
    case RULE_METRIC:
        return judge_metric(arena, rule, candidate->result);
    case RULE_MEASURE:
        return judge_measure(arena, rule, &candidate->result->measured);
    case RULE_MEASURE_CHANGE:
        return judge_measure(arena, rule, &candidate->comparison->measured);
    case RULE_EACH:
        return judge_each(analysis, rule, candidate->result);
    case RULE_UNSCORED:
        return judge_unscored(arena, rule, candidate->result);
    case RULE_PROBLEMS:
        return verdict(rule_holds(rule, (double)candidate->result->rows.count),
                       arena_printf(arena, "The run has %s.",
                                    COUNT_OF(candidate->result->rows.count, "problem")));
    case RULE_BROKEN:
    case RULE_MAX_DRIFT:
        return judge_history(analysis, rule, candidate);
    case RULE_COMPARED:
        return judge_compared(analysis, rule, candidate);
    default:
        return judge_against_baseline(analysis, rule, candidate);
    }
}
