#include "analysis/measuring/reasons.h"

#include <passgap/compare.h>

/* No more are tested, or shown. */
enum { MOST_TESTED = 12 };

static void add_side(GArray *reasons, GHashTable *places, const Problem *problem, bool is_baseline)
{
    Bins own = bins_of(problem->bins, QUANTITY_REASON);
    for (size_t i = 0; i < own.count; i++) {
        if (!g_hash_table_contains(places, own.of[i].key)) {
            g_hash_table_insert(places, held(own.of[i].key), GUINT_TO_POINTER(reasons->len));
            g_array_append_vals(reasons, &(Reason){.text = own.of[i].key}, 1);
        }
        Reason *reason = &g_array_index(
            reasons, Reason, GPOINTER_TO_UINT(g_hash_table_lookup(places, own.of[i].key)));
        *(is_baseline ? &reason->before : &reason->after) += own.of[i].n;
    }
}

static int compare_reasons(const void *left, const void *right)
{
    uint64_t a = MAX(((const Reason *)left)->after, ((const Reason *)left)->before);
    uint64_t b = MAX(((const Reason *)right)->after, ((const Reason *)right)->before);
    return a != b ? (a < b) - (a > b)
                  : strcmp(((const Reason *)left)->text, ((const Reason *)right)->text);
}

/* The samples that did not have the reason stand for passes. */
static passgap_counts without(const Problem *problem, const char *reason)
{
    const Bin *bin = bin_named(problem->bins, QUANTITY_REASON, reason);
    return (passgap_counts){problem->n, problem->n - (bin ? MIN(bin->n, problem->n) : 0)};
}

static bool has_grown(const ProblemRows *rows, const char *reason, double alpha)
{
    passgap_counts *counts = g_new(passgap_counts, (2 * rows->count));
    for (size_t i = 0; i < rows->count; i++) {
        counts[i] = without(rows->problems[i], reason);
        counts[rows->count + i] = without(rows->before[i], reason);
    }
    double p = 1;
    must(passgap_p_drop(counts, counts + rows->count, rows->count, &p));
    g_free(counts);
    return p <= alpha;
}

GArray *reasons_of(const Analysis *analysis, const ProblemRows *rows)
{
    GArray *reasons = arena_array(analysis->arena, sizeof(Reason));
    if (!(rows->known & QUANTITY_BIT(QUANTITY_REASON)))
        return reasons;
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    uint64_t samples[2] = {0, 0};
    for (size_t i = 0; i < rows->count; i++) {
        for (int side = 0; side < (rows->baseline ? 2 : 1); side++) {
            const Problem *problem = (side == 0 ? rows->problems : rows->before)[i];
            add_side(reasons, places, problem, side == 1);
            samples[side] += problem->n;
        }
    }
    g_array_sort(reasons, compare_reasons);
    guint tested = rows->baseline ? MIN(reasons->len, MOST_TESTED) : 0;
    for (guint i = 0; i < reasons->len; i++) {
        Reason *reason = &g_array_index(reasons, Reason, i);
        reason->share_after = (double)reason->after / (double)samples[0];
        reason->share_before = (double)reason->before / (double)MAX(samples[1], 1);
        reason->has_grown = i < tested && reason->share_after > reason->share_before &&
                            has_grown(rows, reason->text, analysis->options->alpha / tested);
    }
    return reasons;
}
