/* Problems in their clusters and datasets, prepared once for many means. */
#ifndef PASSGAP_STATS_STRATA_H
#define PASSGAP_STATS_STRATA_H

#include <passgap/means.h>
#include <stdbool.h>

typedef struct {
    double size, clusters;
    double imagined, share;     /* the size of an imagined cluster, and how much of one it gets */
    double total, mean, spread; /* of the values in hand */
} Stratum;

typedef struct {
    size_t dataset;
    double size, total;
} Cluster;

typedef struct {
    size_t count, cluster_count, stratum_count;
    double datasets; /* the strata that have problems */
    const size_t *cluster_of;
    Cluster *clusters;
    Stratum *strata;
} Strata;

/* The sampling must outlive it. It needs clearing only after PASSGAP_OK. */
passgap_status passgap_strata_start(Strata *strata, size_t count, const passgap_sampling *sampling);
void passgap_strata_clear(Strata *strata);

passgap_estimate passgap_strata_mean(Strata *strata, const double *values, double confidence);
passgap_estimate passgap_strata_change(Strata *strata, const double *differences,
                                       double confidence);

/* The two-sided p of a change, and its mean. */
double passgap_strata_test(Strata *strata, const double *differences, double *mean);

passgap_estimate passgap_strata_measure(Strata *strata, const double *values, double confidence);

#endif
