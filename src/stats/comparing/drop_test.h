/* The exact test in both directions, for the price of one. */
#ifndef PASSGAP_STATS_COMPARING_DROP_TEST_H
#define PASSGAP_STATS_COMPARING_DROP_TEST_H

#include <passgap/common.h>

typedef struct {
    double drop, rise;
} Tails;

/* With `datasets`, in which equal numbers stand together, problems weigh as in a macro average. */
passgap_status passgap_test_shift(const passgap_counts *run, const passgap_counts *baseline,
                                  size_t problem_count, const size_t *datasets, Tails *result);

#endif
