/* Choosing an axis's ticks, by measuring their labels. */
#ifndef PASSGAP_PLOT_TICKS_H
#define PASSGAP_PLOT_TICKS_H

#include "plot/text.h"

/* An axis on the page: its `from` is at `start`, and its `to` at `end`. */
typedef struct {
    const Axis *axis;
    double start, end;
} Scale;

typedef struct {
    double value;
    const char *label;
} Tick;

double scale_place(const Scale *scale, double value);

/* The label that a tick at `value` would have.  */
const char *tick_label(const Axis *axis, double value, Arena *arena);

/* Whether it ends in a power of two, and so has its ticks there. */
bool axis_doubles(const Axis *axis);

/* As many ticks (of Tick) as stand well apart. */
GArray *ticks_choose(const Scale *scale, bool level, Typesetter *typesetter, Arena *arena);

#endif
