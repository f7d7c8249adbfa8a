/* The values of a division, and their order. */
#ifndef PASSGAP_CHARTS_PARTS_LEVELS_H
#define PASSGAP_CHARTS_PARTS_LEVELS_H

#include "charts/parts/facets.h"

typedef struct {
    const char *name, *label; /* the second is prose, and NULL for no name */
    double number;            /* NaN unless all levels are numbers or sizes, and so in order */
} Level;

/* The name of an item's level. */
const char *level_name(const Facets *facets, const ChartItem *item, Division division);

/* Prose: the attributes that make up the rest. */
const char *rest_words(const Facets *facets);

/* Of Level: runs and metrics as the items have them, and all else by number or name. */
GArray *levels_of(const Facets *facets, Division division);

/* The count of levels where there is no such one. */
guint level_index(const GArray *levels, const char *name);

/* NULL where the run has none. One column that names the runs is also called `run`. */
const char *run_attribute(const ShownRun *run, const char *name);

/* Of 500, 1e-5, 70M or step-500; NaN for a text that does not end in a number. */
double number_in(const char *text);

#endif
