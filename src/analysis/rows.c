#include "analysis/rows.h"

#include "analysis/ks.h"
#include "base/order.h"

ProblemRows rows_new(Arena *arena, size_t room, bool with_baseline)
{
    return (ProblemRows){0, ARENA_NEW(arena, const Problem *, room),
                         ARENA_NEW(arena, passgap_counts, room),
                         with_baseline ? ARENA_NEW(arena, passgap_counts, room) : NULL};
}

void rows_copy(ProblemRows *rows, const ProblemRows *from, size_t i)
{
    rows->problems[rows->count] = from->problems[i];
    rows->counts[rows->count] = from->counts[i];
    if (rows->baseline && from->baseline)
        rows->baseline[rows->count] = from->baseline[i];
    rows->count++;
}

const char *exclusion_of(const AnalysisOptions *options, const Problem *problem)
{
    if (!options->excluded)
        return NULL;
    const char *found = g_hash_table_lookup(options->excluded, problem->id);
    g_autofree char *full =
        found || !*problem->dataset ? NULL : g_strconcat(problem->dataset, ": ", problem->id, NULL);
    return full ? g_hash_table_lookup(options->excluded, full) : found;
}

KeptRun kept_run_new(const AnalysisOptions *options, const Run *run, Arena *arena)
{
    KeptRun kept = {.run = run, .rows = rows_new(arena, run->problem_count, false), .n = NO_RANGE};
    for (const Problem *problem = run->problems; problem < run->problems + run->problem_count;
         problem++) {
        if (exclusion_of(options, problem)) {
            kept.excluded++;
            continue;
        }
        uint64_t n = problem->n - (options->drop_unscored ? problem->unscored : 0);
        if (problem->n >= options->min_samples) {
            kept.logged_samples += problem->n;
            kept.unscored += problem->unscored;
        }
        if (n == 0 || n < options->min_samples) {
            *(n == 0 ? &kept.without_verdict : &kept.too_short) += 1;
            continue;
        }
        range_add(&kept.n, n);
        kept.cost += problem->cost < 0 ? (double)NAN : (double)problem->cost;
        kept.rows.problems[kept.rows.count] = problem;
        kept.rows.counts[kept.rows.count++] = (passgap_counts){n, problem->c};
    }
    kept.n.least = MIN(kept.n.least, kept.n.most);
    kept.cost /= SUM_UNIT;
    return kept;
}

static int compare_parts(const void *a, const void *b)
{
    return natural_compare(((const PartRows *)a)->name, ((const PartRows *)b)->name);
}

GArray *rows_by_part(const ProblemRows *rows, PartKind kind, Arena *arena)
{
    GArray *parts = arena_array(arena, sizeof(PartRows));
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(Arena) scratch = arena_new();
    guint *owners = ARENA_NEW(scratch, guint, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        const char *name =
            kind == PART_DATASET ? rows->problems[i]->dataset : rows->problems[i]->group;
        if (!g_hash_table_contains(places, name)) {
            g_hash_table_insert(places, held(name), GUINT_TO_POINTER(parts->len));
            if (g_array_append_vals(parts, &(PartRows){.name = name}, 1)->len > MOST_PARTS)
                return NULL;
        }
        owners[i] = GPOINTER_TO_UINT(g_hash_table_lookup(places, name));
        g_array_index(parts, PartRows, owners[i]).rows.count++;
    }
    EACH (PartRows, part, parts)
        part->rows =
            parts->len == 1 ? *rows : rows_new(arena, part->rows.count, rows->baseline != NULL);
    for (size_t i = 0; i < rows->count && parts->len > 1; i++)
        rows_copy(&g_array_index(parts, PartRows, owners[i]).rows, rows, i);
    g_array_sort(parts, compare_parts);
    return parts;
}

Measurements rows_measure(const Analysis *analysis, const ProblemRows *rows, Scope scope)
{
    const GPtrArray *chosen = rows->baseline ? analysis_metrics(analysis, metric_is_compared)
                                             : analysis->results->metrics;
    if (rows->count == 0)
        return measurements_new(analysis->arena, scope, chosen, (Ks){0});
    Range n = NO_RANGE;
    for (size_t i = 0; i < rows->count; i++) {
        range_add(&n, rows->counts[i].n);
        range_add(&n, (rows->baseline ? rows->baseline : rows->counts)[i].n);
    }
    Ks ks = ks_for_curve(analysis, ks_last(analysis, n.least));
    Measurements measured = measurements_new(analysis->arena, scope, chosen, ks);
    measured.problems = rows->count;
    measured.n = n;

    DrawSet draws;
    if (!passgap_draw_set_start(&draws, rows->counts, rows->baseline, rows->count))
        must(PASSGAP_ERROR_MEMORY);
    for (size_t i = 0; i < ks.count; i++) {
        passgap_draw_set_advance(&draws, ks.values[i]);
        for (guint m = 0; m < chosen->len; m++) {
            const Metric *metric = chosen->pdata[m];
            measured.estimates[m * ks.count + i] =
                metric->zero_at_one && ks.values[i] == 1
                    ? (Estimate){0, 0, 0}
                    : passgap_draw_set_mean(&draws, metric->of_problem, metric->parameter,
                                            analysis->options->confidence);
        }
    }
    passgap_draw_set_clear(&draws);
    return measured;
}

double mean_rate(const passgap_counts *counts, size_t count)
{
    passgap_production figures = {.pass_at_k = NAN};
    if (count > 0)
        must(passgap_production_from_counts(counts, count, 1, &figures));
    return figures.pass_at_k;
}
