/* The trend over an attribute that holds numbers, such as the step of a training. */
#ifndef PASSGAP_CHARTS_STEPS_H
#define PASSGAP_CHARTS_STEPS_H

#include "charts/parts/chart.h"

void draw_steps(Chart *chart);

#endif
