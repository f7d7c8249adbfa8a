#include "analysis/gates/looking_back.h"

#include "base/number_text.h"
#include "base/prose.h"

const char *how_to_accept(const Candidate *candidate)
{
    return candidate->result->drift
               ? "To accept this as the new normal, run once with `--accept`."
               : "To accept this as the new baseline, run once without the gate.";
}

static Gate judge_drift(const Analysis *analysis, const Rule *rule, const Candidate *candidate)
{
    Arena *arena = analysis->arena;
    const Drift *drift = candidate->result->drift;
    if (drift_nights(drift) < LEAST_DRIFT_NIGHTS)
        return (Gate){.with_caveat = true,
                      .reason =
                          arena_printf(arena, "With only %s to go by, no drift could show yet.",
                                       COUNT_OF(drift_nights(drift), "night"))};
    if (!drift->since)
        return (Gate){.reason = arena_printf(arena, "No fall can be told from noise over %s (%s).",
                                             COUNT_OF(drift_nights(drift), "night"),
                                             P_VALUE(drift->test.p))};
    bool holds = rule_holds(rule, drift->drop);
    return (Gate){.outcome = holds ? GATE_PASSED : GATE_FAILED,
                  .topic = "pass@1 has drifted down",
                  .brief = arena_printf(
                      arena,
                      "Since %s, pass@1 is %s points lower than in the %s before. The limit is %s.",
                      Q(drift->since), POINTS(drift->drop), COUNT_OF(drift->before_count, "night"),
                      EXACT(round(rule->bound * 1e10) / 1e8)),
                  .reason = arena_printf(arena, "pass@1 has been %s points lower since %s%s%s",
                                         POINTS(drift->drop), Q(drift->since),
                                         holds ? ", within the margin." : ". ",
                                         holds ? "" : how_to_accept(candidate))};
}

static Gate judge_broken(const Analysis *analysis, const Rule *rule, const Candidate *candidate)
{
    Arena *arena = analysis->arena;
    const GArray *broken = candidate->result->drift->broken;
    bool holds = rule_holds(rule, broken->len);
    GPtrArray *names = arena_list(arena);
    for (guint i = 0; i < MIN(broken->len, 3); i++)
        list_add(names, word_problem(&analysis->results->shown, candidate->result->name,
                                     g_array_index(broken, BrokenProblem, i).problem, arena));
    const char *found = names->len == 0
                            ? "No problem can be told to have broken."
                            : arena_printf(arena, "%s broke: %s.", COUNT_OF(broken->len, "problem"),
                                           word_list(names, broken->len, arena));
    return (Gate){
        .outcome = holds ? GATE_PASSED : GATE_FAILED,
        .reason = holds ? found
                        : arena_printf(arena,
                                       "%s Mend, list in `--exclude`, or run once with `--accept`.",
                                       found),
        .topic = arena_printf(arena, "%s broke", COUNT_OF(broken->len, "problem")),
        .brief = found};
}

Gate judge_history(const Analysis *analysis, const Rule *rule, const Candidate *candidate)
{
    if (candidate->result->drift->is_outage)
        return (Gate){.outcome = GATE_UNJUDGED,
                      .topic = "this may be an outage",
                      .reason = "This looks like an outage: far more samples than usual have no "
                                "verdict. Run those again."};
    return (rule->kind == RULE_BROKEN ? judge_broken : judge_drift)(analysis, rule, candidate);
}

Gate judge_compared(const Analysis *analysis, const Rule *rule, const Candidate *candidate)
{
    size_t shared = candidate->comparison ? candidate->comparison->shared.count : 0;
    size_t all = candidate->result->rows.count;
    bool holds = rule_holds(rule, (double)shared / (double)all);
    const char *found = candidate->comparison
                            ? arena_printf(analysis->arena, "The baseline has %s of the run's %s.",
                                           COUNT(shared), COUNT_OF(all, "problem"))
                            : "There is no baseline. If there was one, restore it.";
    return (Gate){
        .outcome = holds ? GATE_PASSED : GATE_FAILED,
        .brief = found,
        .reason = holds ? found
                        : arena_printf(analysis->arena, "%s %s", found, how_to_accept(candidate))};
}
