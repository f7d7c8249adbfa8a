/* Pictures made of text, for where no image can be shown. */
#ifndef PASSGAP_REPORT_BARS_H
#define PASSGAP_REPORT_BARS_H

#include <glib.h>

/* `width` cells: solid up to `solid`, shaded from there up to `shaded`, and faint for the rest. */
void bar_append(GString *out, double solid, double shaded, unsigned width);

/* The cells that a share fills. Only 0 fills none, and only 1 fills all. */
unsigned bar_cells(double share, unsigned width);

/* A cell for each value, from the lowest to the highest of them; NaN is a gap. */
void sparkline_append(GString *out, const double *values, size_t count);

#endif
