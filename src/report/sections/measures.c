/* Latency, tokens, cost and the like. */
#include "report/sections/section.h"
#include "report/sections/shared.h"

static Table *comparison_table(const Results *results, const Comparison *comparison, Arena *arena)
{
    Table *table = table_new(arena);
    EACH (const Measure, measure, comparison->measured.measures) {
        table_add_row(table);
        cell_name(table, "Measure", measure->name);
        cell_number(table, "Baseline", ROUNDED(measure->before));
        cell_number(table, "Candidate", ROUNDED(measure->after));
        cell_number(table, "Change", RELATIVE(measure->estimate.value));
        cell_stress(table, is_clear_change(measure->estimate));
        cell_range(table, arena_printf(arena, "%s interval", TYPED_PERCENT(results->confidence)),
                   measure->estimate, UNIT_RELATIVE);
    }
    return table;
}

static Table *run_table(const Results *results, const RunResult *run, Arena *arena)
{
    Table *table = table_new(arena);
    EACH (const Measure, measure, run->measured.measures) {
        table_add_row(table);
        cell_name(table, "Measure", measure->name);
        cell_number(table, "Mean", ROUNDED(measure->estimate.value));
        cell_range(table, arena_printf(arena, "%s interval", TYPED_PERCENT(results->confidence)),
                   measure->estimate, UNIT_AMOUNT);
    }
    return table;
}

static Table *runs_table(const Results *results, Arena *arena)
{
    Table *table = table_new(arena);
    EACH_IN (const RunResult, run, results->order) {
        const Comparison *comparison = comparison_of(results, run->name);
        if (run->measured.measures->len == 0)
            continue;
        table_add_row(table);
        cell_words(table, "Run", word_name(results, run->name, arena));
        EACH (const Measure, measure, run->measured.measures) {
            const Measure *change =
                comparison ? measure_of(&comparison->measured, measure->name) : NULL;
            if (change)
                cell_number(table, Q(measure->name),
                            arena_printf(arena, "%s " LIGHT("(%s)"),
                                         ROUNDED(measure->estimate.value),
                                         RELATIVE(change->estimate.value)));
            else
                cell_number(table, Q(measure->name), ROUNDED(measure->estimate.value));
        }
    }
    return table;
}

static void add(const Variables *text)
{
    const Results *results = text->results;
    const Comparison *only = only_comparison(results);
    bool compares = only && only->measured.measures->len > 0;
    bool is_partial = false;
    EACH (const RunResult, run, results->runs)
        EACH (const Measure, measure, run->measured.measures)
            is_partial |= measure->problems < run->measured.problems;
    text_put_table(text, "measures_table",
                   compares                  ? comparison_table(results, only, text->arena)
                   : results->runs->len == 1 ? run_table(results, leading_run(results), text->arena)
                                             : runs_table(results, text->arena));
    text_put(text, "measures_note",
             arena_printf(text->arena, "Each is the mean of one sample, in the log's own unit.%s%s",
                          compares ? " Bold: a clear change."
                          : results->comparisons->len > 1
                              ? " In brackets: the change from the baseline."
                              : "",
                          is_partial ? " Problems without a value are left out." : ""));
}

const Section measures_section = {"measures", has_samples, add, true};
