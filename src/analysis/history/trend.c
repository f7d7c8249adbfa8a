#include "analysis/history/trend.h"

#include "analysis/history/drift.h"
#include "analysis/history/previous.h"
#include "analysis/measuring/measure.h"
#include "analysis/rows.h"
#include "analysis/run.h"
#include "base/order.h"
#include "base/prose.h"

#include <string.h>

static void add_points(const Analysis *analysis, const HistoryEntry *entry,
                       const HistoryEntry *before)
{
    EACH (const Run, run, entry->tally->runs) {
        KeptRun kept = kept_run_new(analysis->options, run, analysis->arena);
        const Run *earlier = before ? tally_counterpart(before->tally, run->name) : NULL;
        TrendPoint point = {.label = entry->label,
                            .run = run->name,
                            .measured =
                                rows_measure(analysis, &kept.rows,
                                             (Scope){.run = run->name, .label = entry->label}),
                            .rows = kept.rows,
                            .failed = run_has_failed(run),
                            .problems_changed = earlier && !runs_share_problems(earlier, run)};
        for (PartKind kind = 0; kind < PART_KINDS; kind++)
            point.parts[kind] = analysis->options->trend_parts[kind]
                                    ? measure_parts(analysis, &kept.rows, &point.measured, kind)
                                    : arena_array(analysis->arena, sizeof(Measurements));
        g_array_append_val(analysis->results->trend, point);
    }
}

static bool is_file_named(const Tally *tally)
{
    EACH (const Run, run, tally->runs)
        if (run->flags & RUN_FILE_NAMED)
            return true;
    return false;
}

/* With NULL, whether any run did. */
static bool fails(const Results *results, const char *name)
{
    bool failed = false;
    EACH (const Gate, gate, results->gates)
        failed |= gate->outcome != GATE_PASSED && (!name || strcmp(gate->run, name) == 0);
    EACH (const RunResult, run, results->runs)
        failed |= run->incomplete && (!name || strcmp(run->name, name) == 0);
    return failed;
}

static void note_kept(const Analysis *analysis, const char *label, const char *run)
{
    notes_add(analysis->notes, NOTE_ENTRY_KEPT,
              "The history keeps its good entry %s%s%s, which the trend shows, since a failed "
              "report never replaces one. To store this one too, give it another `--label`.",
              Q(label), run ? " of run " : "", run ? Q(run) : "");
}

/* What this report leaves under its label, or NULL where that stays as it is. Runs that have a name
 * replace only themselves. Those named after a file have another name each time, and so stand or
 * fall together, and replace the whole entry. */
static const Tally *tally_to_store(const Analysis *analysis, const AnalysisInput *input)
{
    const HistoryEntry *there = own_entry(input);
    bool whole = is_file_named(input->tally);
    Tally *stored = tally_new(analysis->arena);
    bool was_good = there != NULL;
    for (guint i = 0; there && i < there->tally->runs->len; i++)
        was_good &= !run_has_failed(&g_array_index(there->tally->runs, Run, i));
    if (whole && was_good && fails(analysis->results, NULL)) {
        note_kept(analysis, input->label, NULL);
        return NULL;
    }
    if (there && !whole)
        g_array_append_vals(stored->runs, there->tally->runs->data, there->tally->runs->len);
    bool changed = false;
    EACH (const Run, given, input->tally->runs) {
        Run run = *given;
        run.flags = (run.flags & ~(unsigned)RUN_FAILED) |
                    (fails(analysis->results, whole ? NULL : run.name) ? RUN_FAILED : 0);
        const Run *earlier = there ? past_in(input, there, given) : NULL;
        bool accepted = analysis->options->accept ? !run_has_failed(&run)
                                                  : earlier && (earlier->flags & RUN_ACCEPTED);
        run.flags = (run.flags & ~(unsigned)RUN_ACCEPTED) | (accepted ? RUN_ACCEPTED : 0);
        const Run *old = tally_find(stored, run.name);
        bool is_kept = old && run_has_failed(&run) && !run_has_failed(old);
        changed |= !is_kept;
        if (is_kept)
            note_kept(analysis, input->label, run.name);
        else if (old)
            g_array_index(stored->runs, Run, old - &g_array_index(stored->runs, Run, 0)) = run;
        else
            g_array_append_val(stored->runs, run);
    }
    return changed ? stored : NULL;
}

/* The history as this report leaves it. */
static GArray *enter(const Analysis *analysis, const AnalysisInput *input)
{
    Results *results = analysis->results;
    GArray *entries = g_array_append_vals(arena_array(analysis->arena, sizeof(HistoryEntry)),
                                          input->history->data, input->history->len);
    if (!input->label)
        return entries;
    HistoryEntry own = {input->label, NULL};
    guint place = 0;
    while (place < entries->len &&
           natural_compare(g_array_index(entries, HistoryEntry, place).label, own.label) < 0)
        place++;
    bool taken = own_entry(input) != NULL;
    if (place + taken < entries->len)
        notes_add(
            analysis->notes, NOTE_LABEL_NOT_LAST,
            "The label %s sorts before %s, so this report is not the end of the trend. Use labels "
            "that rise, such as dates.",
            Q(own.label), Q(g_array_index(entries, HistoryEntry, entries->len - 1).label));
    own.tally = tally_to_store(analysis, input);
    results->entry = own;
    if (!own.tally)
        return entries;
    if (taken)
        g_array_remove_index(entries, place);
    return g_array_insert_val(entries, place, own);
}

void trend_analyse(const Analysis *analysis, const AnalysisInput *input)
{
    const HistoryEntry *before = NULL;
    const GArray *entries = enter(analysis, input);
    EACH (const HistoryEntry, entry, entries) {
        add_points(analysis, entry, before);
        before = entry;
    }
    /* A history that is only read ends in its last entry. */
    if (!input->label && before && before->tally->runs->len == 1) {
        AnalysisInput last = {
            .tally = before->tally, .history = input->history, .label = before->label};
        KeptRun kept = kept_run_new(analysis->options, &g_array_index(before->tally->runs, Run, 0),
                                    analysis->arena);
        NightSeries series = series_gather(analysis, &last, &kept);
        drift_of_run(analysis, &series);
    }
}
