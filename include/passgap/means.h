/* Means over problems that come in datasets or clusters, and means of values without bounds. */
#ifndef PASSGAP_MEANS_H
#define PASSGAP_MEANS_H

#include <passgap/common.h>

/* For each problem, a number below the count of problems. Either list may be NULL, and so may a
 * pointer to the whole. */
typedef struct passgap_sampling {
    const size_t *datasets; /* weigh equally, whatever their size: a macro average */
    const size_t
        *clusters; /* are independent, and their problems are not; each lies in one dataset */
} passgap_sampling;

/* Of values in [0, 1]. Without datasets and clusters it is passgap_mean. */
PASSGAP_API passgap_status passgap_sampled_mean(const double *values, size_t count,
                                                const passgap_sampling *sampling, double confidence,
                                                passgap_estimate *result);

/* Of differences in [-1, 1] between two runs. `p` is two-sided, and at most 1 - confidence where
 * the interval leaves 0 out. */
PASSGAP_API passgap_status passgap_paired_mean(const double *differences, size_t count,
                                               const passgap_sampling *sampling, double confidence,
                                               passgap_estimate *result, double *p);

/* Of any finite values, with Student's t. The ends are NaN where a dataset has only one problem or
 * cluster. */
PASSGAP_API passgap_status passgap_measure_mean(const double *values, size_t count,
                                                const passgap_sampling *sampling, double confidence,
                                                passgap_estimate *result);

#endif
