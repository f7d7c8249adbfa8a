#include "model/results.h"

#include <string.h>

Results *results_new(Arena *arena, Notes *notes)
{
    Results *results = ARENA_NEW(arena, Results, 1);
    results->taus = arena_array(arena, sizeof(double));
    results->runs = arena_array(arena, sizeof(RunResult));
    results->comparisons = arena_array(arena, sizeof(Comparison));
    results->gates = arena_array(arena, sizeof(Gate));
    results->trend = arena_array(arena, sizeof(TrendPoint));
    results->ranked = arena_array(arena, sizeof(RankedResult));
    results->what_ifs = arena_array(arena, sizeof(WhatIf));
    results->rate_grid = arena_array(arena, sizeof(WhatIf));
    results->sla.required = arena_array(arena, sizeof(RequiredRate));
    results->logs = arena_array(arena, sizeof(LogInfo));
    results->outcome_rule = "";
    results->notes = notes;
    return results;
}

const RunCount run_counts[] = {
    {"problems", offsetof(RunResult, problems)}, {"samples", offsetof(RunResult, samples)},
    {"correct", offsetof(RunResult, correct)},   {"unscored", offsetof(RunResult, unscored)},
    {"n_min", offsetof(RunResult, n_min)},       {"n_max", offsetof(RunResult, n_max)},
    {"always", offsetof(RunResult, always)},     {"flaky", offsetof(RunResult, flaky)},
    {"never", offsetof(RunResult, never)},       {NULL, 0}};

uint64_t run_count(const RunResult *run, const RunCount *count)
{
    return *(const uint64_t *)(const void *)((const char *)run + count->offset);
}

bool results_are_attempts(const Results *results)
{
    bool attempts = true;
    EACH (const RankedResult, run, results->ranked)
        attempts &= run->attempts;
    return attempts;
}

Ranked results_ranked_metrics(const Results *results)
{
    return results_are_attempts(results) ? RANKED_RECALL : RANKED_COUNT;
}

GateOutcome results_gate_outcome(const Results *results)
{
    GateOutcome gravest = GATE_PASSED;
    EACH (const Gate, gate, results->gates)
        gravest = MAX(gravest, gate->outcome);
    return gravest;
}

guint results_gate_count(const Results *results, GateOutcome outcome)
{
    guint count = 0;
    EACH (const Gate, gate, results->gates)
        count += gate->outcome == outcome;
    return count;
}

double comparison_change(const Comparison *comparison)
{
    return curve_value(&comparison->curve, 1, METRIC_PASS_AT_K);
}

const char *comparison_baseline_name(const Comparison *comparison)
{
    bool same_name = strcmp(comparison->run, comparison->baseline) == 0;
    return same_name && comparison->label ? comparison->label : comparison->baseline;
}

const Subset *subset_find(const GArray *subsets, const char *name)
{
    EACH (const Subset, subset, subsets)
        if (strcmp(subset->name, name) == 0)
            return subset;
    return NULL;
}

const passgap_required_rates *sla_required_at(const SlaPlan *sla, uint64_t k)
{
    EACH (const RequiredRate, required, sla->required)
        if (required->k == k)
            return &required->rates;
    return NULL;
}
