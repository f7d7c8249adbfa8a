/* Colours and dashes for what the panels do not tell apart, and their legend. */
#ifndef PASSGAP_CHARTS_PARTS_STYLES_H
#define PASSGAP_CHARTS_PARTS_STYLES_H

#include "charts/parts/facets.h"

/* Gives each item its pen and label. With `is_direct`, the keys show only where the chart cannot
 * name its lines. Returns whether one label is all that tells a line. */
bool facets_style(const Facets *facets, bool is_direct);

#endif
