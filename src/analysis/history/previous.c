#include "analysis/history/previous.h"

#include "base/order.h"
#include "base/prose.h"

#include <string.h>

const HistoryEntry *own_entry(const AnalysisInput *input)
{
    EACH (const HistoryEntry, entry, input->history)
        if (g_strcmp0(entry->label, input->label) == 0)
            return entry;
    return NULL;
}

/* Two runs are known to differ where one entry holds both, or will once this report is in it. */
static bool are_distinct(const AnalysisInput *input, const Run *run, const Run *other)
{
    const HistoryEntry *own = own_entry(input);
    bool distinct = own && (run->flags & RUN_FILE_NAMED) == 0 &&
                    tally_find(own->tally, other->name) && !tally_find(input->tally, other->name);
    EACH (const HistoryEntry, entry, input->history)
        distinct = distinct ||
                   (tally_find(entry->tally, run->name) && tally_find(entry->tally, other->name));
    return distinct;
}

const Run *past_in(const AnalysisInput *input, const HistoryEntry *entry, const Run *run)
{
    const Run *past = tally_counterpart(entry->tally, run->name);
    return past && (strcmp(past->name, run->name) == 0 || !are_distinct(input, run, past)) ? past
                                                                                           : NULL;
}

static bool has_good_run(const Tally *tally)
{
    EACH (const Run, run, tally->runs)
        if (!run_has_failed(run))
            return true;
    return false;
}

/* Newest first, and the report's own label last. */
static GPtrArray *earlier_entries(const AnalysisInput *input)
{
    GPtrArray *entries = g_ptr_array_new();
    for (guint i = input->history->len; i-- > 0;) {
        const HistoryEntry *entry = &g_array_index(input->history, HistoryEntry, i);
        if (!input->label || natural_compare(entry->label, input->label) < 0)
            list_add(entries, entry);
    }
    if (own_entry(input))
        list_add(entries, own_entry(input));
    return entries;
}

Previous previous_for(const AnalysisInput *input, const Run *run, const GPtrArray *outages,
                      Notes *notes)
{
    g_autoptr(GPtrArray) entries = earlier_entries(input);
    Previous small = {0};
    Previous of_others = {0};

    EACH_IN (const HistoryEntry, entry, entries) {
        const Run *past = past_in(input, entry, run);

        if (!past && !of_others.entry && entry != own_entry(input) && entry->tally->runs->len > 1 &&
            has_good_run(entry->tally))
            of_others.entry = entry;
        if (!past || run_has_failed(past) || list_has(outages, entry->label))
            continue;
        if (2 * runs_common_problems(run, past) < run->problem_count) {
            small = small.entry ? small : (Previous){entry, past};
            continue;
        }
        if (small.entry)
            notes_add(
                notes, NOTE_ENTRY_PASSED_OVER,
                "The entry %s has under half of the problems of run %s, so the baseline is %s.",
                Q(small.entry->label), Q(run->name), Q(entry->label));
        return (Previous){entry, past};
    }
    if (small.entry)
        notes_add(
            notes, NOTE_SMALL_BASELINE,
            "The baseline %s has under half of the problems of run %s, and the history has no "
            "better entry, so the gates see little of the run. Name another with `--baseline`.",
            Q(small.entry->label), Q(run->name));
    else if (!of_others.entry)
        notes_add(
            notes, NOTE_NO_PREVIOUS,
            "The history has no earlier good entry%s%s, so nothing was compared, and gates on a "
            "change were left out. If it should have one, check the `--history` folder.",
            entries->len > 0 ? " of run " : "", entries->len > 0 ? Q(run->name) : "");
    return small.entry ? small : of_others;
}
