/* The one way to divide a figure into panels: columns by one thing, and rows by another. */
#ifndef PASSGAP_PLOT_GRID_H
#define PASSGAP_PLOT_GRID_H

#include "plot/figure.h"

typedef struct {
    const GPtrArray *columns, *rows; /* their titles, each of which may be NULL */
    guint wrap;                      /* with one row: the most panels side by side, or 0 for all */
} Grid;

/* Makes the figure's panels, row by row, with these axes. Each title stands once. */
void grid_make(Figure *figure, Grid grid, const Axis *x, const Axis *y);

#endif
