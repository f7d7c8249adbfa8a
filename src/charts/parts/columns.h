/* The problems of several runs or nights, lined up. */
#ifndef PASSGAP_CHARTS_PARTS_COLUMNS_H
#define PASSGAP_CHARTS_PARTS_COLUMNS_H

#include "charts/parts/chart.h"

typedef struct {
    const Problem *problem;
    double *rates; /* one for each run; NaN where it lacks the problem */
    double score;
} ProblemColumn;

/* Of ProblemColumn. `all` is of ProblemRows. */
GArray *problem_columns(const Chart *chart, const GPtrArray *all);

/* The highest score first. */
void problem_columns_sort(GArray *columns);

#endif
