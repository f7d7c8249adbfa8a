/* Would an order of runs hold on new problems like these? */
#ifndef PASSGAP_RANKS_H
#define PASSGAP_RANKS_H

#include <passgap/means.h>

/* From 1 plus the runs that beat it, to the number of runs less those that it beats. */
typedef struct passgap_rank_range {
    size_t best, worst;
} passgap_rank_range;

/* Problem i of run r has values[r * problem_count + i], in [0, 1]. All pairs are tested, with
 * Holm's correction. Writes one range for each run. */
PASSGAP_API passgap_status passgap_rank_ranges(const double *values, size_t run_count,
                                               size_t problem_count,
                                               const passgap_sampling *sampling, double confidence,
                                               passgap_rank_range *ranges);

/* The first run is the one that leads at k = 1. */
typedef struct passgap_crossing {
    uint64_t k; /* where the second is first ahead; 0 unless the leads at both ends are opposite */
    uint64_t first_leads_to, second_leads_from; /* 0 where the crossing cannot be told from noise */
    double p;
    int run_is_first;
} passgap_crossing;

typedef struct passgap_crossings {
    passgap_crossing pass_at_k, pass_hat_k;
} passgap_crossings;

/* Over k from 1 to max_k, which must not exceed the smallest n of both runs. */
PASSGAP_API passgap_status passgap_find_crossings(const passgap_counts *run,
                                                  const passgap_counts *other, size_t problem_count,
                                                  uint64_t max_k, const passgap_sampling *sampling,
                                                  double confidence, passgap_crossings *result);

#endif
