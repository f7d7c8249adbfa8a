/* The chance that the most frequent of k answers is right. Ties are broken at random. */
#include "base/prose.h"
#include "metrics/metric.h"

#include <passgap/picks.h>

static passgap_status of_bins(Bins answers, passgap_counts counts, Ks ks, double *values)
{
    passgap_counts *votes = g_new(passgap_counts, answers.count);
    for (size_t i = 0; i < answers.count; i++)
        votes[i] = (passgap_counts){answers.of[i].n, answers.of[i].c};
    passgap_status status = PASSGAP_OK;
    for (size_t i = 0; i < ks.count && status == PASSGAP_OK; i++)
        status = passgap_maj_at_k(votes, answers.count, counts.n, ks.values[i], &values[i]);
    g_free(votes);
    return status;
}

const Metric metric_maj_at_k = {
    .key = "maj_at_k",
    .name = "maj",
    .sign = '@',
    .gloss = "the vote of %s is right",
    .event = "the most frequent of " K " answers is right",
    .quantity = QUANTITY_ANSWER,
    .of_bins = of_bins,
    .most_samples = PASSGAP_MAX_VOTE_SAMPLES,
};
