/* Probabilities that keep their digits near 0 and near 1. */
#ifndef PASSGAP_STATS_CHANCE_H
#define PASSGAP_STATS_CHANCE_H

#include <float.h>
#include <math.h>

/* Weights under this are dropped before they become slow denormal numbers. */
#define NEGLIGIBLE 1e-300

/* A probability and its complement, each computed directly. */
typedef struct {
    double yes, no;
} Chance;

static inline Chance chance_not(Chance chance)
{
    return (Chance){chance.no, chance.yes};
}

/* For a probability known to be neither 0 nor 1, even if the nearest double is. */
static inline double strictly_inside(double x)
{
    if (x < DBL_MIN)
        return DBL_MIN;
    return x < 1 ? x : 1 - DBL_EPSILON / 2;
}

/* Kahan's compensated sum. */
typedef struct {
    double total, lost;
} Sum;

static inline void sum_add(Sum *sum, double x)
{
    double term = x - sum->lost;
    double total = sum->total + term;
    sum->lost = (total - sum->total) - term;
    sum->total = total;
}

#endif
