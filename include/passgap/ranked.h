/* Measures of one ranked list, as trec_eval defines them. Average queries with passgap_mean. */
#ifndef PASSGAP_RANKED_H
#define PASSGAP_RANKED_H

#include <passgap/common.h>

/* A grade above 0 is relevant, and is the item's gain in nDCG. Either list may be empty. */
typedef struct passgap_ranking {
    const double *grades; /* of the retrieved items, best rank first */
    size_t grade_count;
    const double *relevant; /* of all relevant items, retrieved or not, highest grade first */
    size_t relevant_count;
} passgap_ranking;

typedef struct passgap_ranked_point {
    uint64_t k;
    double success_at_k; /* 1 where the top k hold a relevant item: Pass@K, or hit rate */
    double precision_at_k;
    double recall_at_k;
    double ndcg_at_k;
} passgap_ranked_point;

/* Writes one point for each of the k_count values in ks, which must rise strictly and may run past
 * the end of the list. A query with nothing relevant scores 0. */
PASSGAP_API passgap_status passgap_ranked_curve(const passgap_ranking *ranking, const uint64_t *ks,
                                                size_t k_count, passgap_ranked_point *points);

/* The precision at each relevant item, summed and divided by all relevant items. */
PASSGAP_API passgap_status passgap_average_precision(const passgap_ranking *ranking,
                                                     double *result);

/* 1 / the rank of the first relevant item, or 0 without one. */
PASSGAP_API passgap_status passgap_reciprocal_rank(const passgap_ranking *ranking, double *result);

#endif
