#include "analysis/analysis.h"

#include "analysis/comparing/compare.h"
#include "analysis/comparing/sensitivity.h"
#include "analysis/gates/judge.h"
#include "analysis/history/drift.h"
#include "analysis/history/previous.h"
#include "analysis/history/trend.h"
#include "analysis/ks.h"
#include "analysis/measuring/forecast.h"
#include "analysis/plans.h"
#include "analysis/ranking.h"
#include "analysis/run.h"
#include "analysis/sampling.h"
#include "analysis/tabulate.h"
#include "base/number_text.h"
#include "base/order.h"
#include "base/prose.h"

/* Where the longest curve ends, or 0 where no run has a problem left. */
static uint64_t longest_curve(const Analysis *analysis, const GArray *runs)
{
    uint64_t longest = 0;
    EACH (const KeptRun, run, runs)
        longest = MAX(longest, ks_last(analysis, run->n.least));
    return longest;
}

static GArray *keep_runs(const Analysis *analysis, const Tally *tally)
{
    GArray *runs = arena_array(analysis->arena, sizeof(KeptRun));
    for (guint i = 0; tally && i < tally->runs->len; i++) {
        KeptRun kept =
            kept_run_new(analysis->options, &g_array_index(tally->runs, Run, i), analysis->arena);
        g_array_append_val(runs, kept);
    }
    return runs;
}

/* Adds the tally that the run's baseline came from, if any, to `used`. */
static void compare_and_judge(const Analysis *analysis, const AnalysisInput *input,
                              const KeptRun *run, RunResult *result, GPtrArray *used)
{
    const AnalysisOptions *options = analysis->options;
    NightSeries series = {0};
    if (input->history && input->label) {
        series = series_gather(analysis, input, run);
        result->drift = drift_of_run(analysis, &series);
    }
    Baseline baseline = input->baseline;
    const Run *other = baseline.only    ? baseline.only
                       : baseline.tally ? tally_counterpart(baseline.tally, result->name)
                                        : NULL;
    if (baseline.is_previous) {
        Previous previous = previous_for(input, run->run, series_outages(&series, analysis->arena),
                                         analysis->notes);
        other = previous.run;
        baseline.tally = previous.entry ? previous.entry->tally : NULL;
        baseline.label = previous.entry ? previous.entry->label : NULL;
    }
    if (baseline.tally && !baseline.only && !g_ptr_array_find(used, baseline.tally, NULL))
        list_add(used, baseline.tally);
    if (!other) {
        if (baseline.tally)
            notes_add(analysis->notes, NOTE_NO_BASELINE,
                      "The baseline has no run named %s, so that run was not compared. Give both "
                      "the same name.",
                      Q(result->name));
        judge_run(analysis, &(Candidate){result, NULL, NULL, options->alpha}, &series,
                  baseline.is_previous && !baseline.tally);
        return;
    }
    KeptRun before = kept_run_new(analysis->options, other, analysis->arena);
    Comparison comparison = compare_runs(analysis, run, result, &before, baseline.label);
    g_array_append_val(analysis->results->comparisons, comparison);
    if (comparison.shared.count > 0)
        result->sensitivity = sensitivity_of(&comparison.shared, drop_margin(options),
                                             options->alpha, options->detect);
    judge_run(analysis, &(Candidate){result, other, &comparison, options->alpha}, &series, false);
}

/* A run that another job has already reported under this label has not vanished. */
static void note_vanished_runs(const Analysis *analysis, const AnalysisInput *input,
                               const Tally *baseline)
{
    const HistoryEntry *own = input->history ? own_entry(input) : NULL;
    EACH (const Run, run, baseline->runs)
        if (baseline->runs->len > 1 && !tally_find(input->tally, run->name) &&
            !(own && tally_find(own->tally, run->name)))
            notes_add(analysis->notes, NOTE_RUN_MISSING,
                      "The baseline's run %s is not in this report, so no gate saw it. Check that "
                      "its job ran%s.",
                      Q(run->name), input->baseline.is_previous ? ", or is still to come" : "");
}

/* Where a run is the baseline, the comparisons say this in more detail. */
static void note_unlike_runs(const Analysis *analysis, const AnalysisInput *input)
{
    for (guint i = 1; input->tally && !input->baseline.only && i < input->tally->runs->len; i++) {
        const Run *run = &g_array_index(input->tally->runs, Run, i);
        if (!runs_share_problems(run - 1, run)) {
            notes_add(
                analysis->notes, NOTE_UNLIKE_RUNS,
                "Runs %s and %s do not have the same problems, so their figures do not "
                "compare directly. `--baseline RUN` compares runs on the problems that they share.",
                Q(run[-1].name), Q(run->name));
            return;
        }
    }
}

static void note_idle_exclusions(const Analysis *analysis, const Tally *tally)
{
    if (!tally || !analysis->options->excluded)
        return;
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    EACH (const Run, run, tally->runs)
        for (size_t i = 0; i < run->problem_count; i++)
            g_hash_table_add(used, held(exclusion_of(analysis->options, &run->problems[i])));
    GPtrArray *idle = arena_list(analysis->arena);
    GHashTableIter at;
    g_hash_table_iter_init(&at, analysis->options->excluded);
    for (void *name; g_hash_table_iter_next(&at, NULL, &name);)
        if (!g_hash_table_contains(used, name))
            list_add(idle, name);
    g_ptr_array_sort(idle, natural_compare_items);
    if (idle->len > 0)
        notes_add(analysis->notes, NOTE_EXCLUDED,
                  "`--exclude` lists %s, which no run has. Check the spelling.", LIST(idle, 4));
}

/* Without logs, the history's last entry sets k; without either, a what-if goes up to 10. */
static uint64_t last_k(const Analysis *analysis, const AnalysisInput *input, const GArray *runs)
{
    if (input->tally)
        return longest_curve(analysis, runs);
    if (input->history && input->history->len > 0) {
        const HistoryEntry *last =
            &g_array_index(input->history, HistoryEntry, input->history->len - 1);
        return MAX(longest_curve(analysis, keep_runs(analysis, last->tally)), 1);
    }
    return ks_last(analysis, PASSGAP_MAX_K);
}

static void list_inputs(GArray *logs, const Tally *tally, bool is_baseline)
{
    for (guint i = 0; tally && i < tally->logs->len; i++) {
        LogInfo log = g_array_index(tally->logs, LogInfo, i);
        log.is_baseline = is_baseline;
        g_array_append_val(logs, log);
    }
}

static void list_measurements(Results *results)
{
    EACH (const RunResult, run, results->runs) {
        list_add(results->measurements, &run->measured);
        for (PartKind kind = 0; kind < PART_KINDS; kind++)
            EACH (const Measurements, part, run->parts[kind])
                list_add(results->measurements, part);
    }
    EACH (const Comparison, comparison, results->comparisons) {
        list_add(results->measurements, &comparison->measured);
        EACH (const Comparison, part, comparison->parts)
            list_add(results->measurements, &part->measured);
    }
    EACH_IN (const Drift, drift, results->drifts)
        list_add(results->measurements, &drift->measured);
    EACH (const TrendPoint, point, results->trend)
        list_add(results->measurements, &point->measured);
}

Results *analyse(const AnalysisInput *input, const AnalysisOptions *options, Arena *arena,
                 Notes *notes, GError **error)
{
    unsigned known = 0;
    for (guint i = 0; input->tally && i < input->tally->runs->len; i++)
        known |= g_array_index(input->tally->runs, Run, i).known;
    Analysis analysis = analysis_start(options, true, known, arena, notes);
    analysis.results->shown = presentation_for(&options->shown, input->tally, arena, notes);
    const GArray *runs = keep_runs(&analysis, input->tally);
    uint64_t last = last_k(&analysis, input, runs);
    if (last == 0 && options->excluded) {
        error_set(error, ERROR_IO, "`--exclude` and `--min-samples` leave no problem; check them");
        return NULL;
    }
    if (last == 0) {
        error_set(error, ERROR_IO, "no problem has %s; lower `--min-samples`",
                  COUNT_OF(options->min_samples, "sample"));
        return NULL;
    }
    ks_choose(&analysis, last);
    GPtrArray *baselines = arena_list(arena);
    EACH (const KeptRun, run, runs) {
        RunResult result = run_analyse(&analysis, run);
        run_note(&analysis, run, &result);
        result.sensitivity =
            sensitivity_of(&run->rows, drop_margin(options), options->alpha, options->detect);
        if (run->run != input->baseline.only)
            compare_and_judge(&analysis, input, run, &result, baselines);
        g_array_append_val(analysis.results->runs, result);
    }
    if (!sampling_describe(&analysis, error) || !forecast_check(&analysis, error))
        return NULL;
    ranking_analyse(&analysis);
    if (options->wants_table)
        tabulate(&analysis);
    if (baselines->len > 0)
        note_vanished_runs(&analysis, input, baselines->pdata[0]);
    note_unlike_runs(&analysis, input);
    note_idle_exclusions(&analysis, input->tally);
    if (input->history)
        trend_analyse(&analysis, input);
    plans_analyse(&analysis);
    GArray *logs = arena_array(arena, sizeof(LogInfo));
    list_inputs(logs, input->tally, false);
    EACH_IN (const Tally, baseline, baselines)
        list_inputs(logs, baseline, true);
    analysis.results->logs = logs;
    list_measurements(analysis.results);
    return analysis.results;
}
