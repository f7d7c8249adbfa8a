/* The chance that the attempt which a verifier scores highest of k passes. A missing score is
 * lowest. */
#include "base/prose.h"
#include "metrics/metric.h"

#include <math.h>
#include <passgap/picks.h>

typedef struct {
    double score;
    passgap_counts counts;
} Level;

static int compare_levels(const void *a, const void *b)
{
    return (((const Level *)a)->score > ((const Level *)b)->score) -
           (((const Level *)a)->score < ((const Level *)b)->score);
}

static passgap_status of_bins(Bins scores, passgap_counts counts, Ks ks, double *values)
{
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(Level));
    for (size_t i = 0; i < scores.count; i++) {
        const Bin *bin = &scores.of[i];
        g_array_append_vals(levels, &(Level){g_ascii_strtod(bin->key, NULL), {bin->n, bin->c}}, 1);
        counts = (passgap_counts){counts.n - bin->n, counts.c - bin->c};
    }
    g_array_append_vals(levels, &(Level){-INFINITY, counts}, counts.n > 0);
    g_array_sort(levels, compare_levels);
    passgap_counts *rising = g_new(passgap_counts, levels->len);
    for (guint i = 0; i < levels->len; i++)
        rising[i] = g_array_index(levels, Level, i).counts;
    passgap_status status = PASSGAP_OK;
    for (size_t i = 0; i < ks.count && status == PASSGAP_OK; i++)
        status = passgap_best_at_k(rising, levels->len, ks.values[i], &values[i]);
    g_free(rising);
    return status;
}

const Metric metric_best_at_k = {
    .key = "best_at_k",
    .name = "best",
    .sign = '@',
    .gloss = "the best scored of %s passes",
    .event = "the attempt that the verifier scores highest of " K " passes",
    .quantity = QUANTITY_VERIFIER,
    .of_bins = of_bins,
};
