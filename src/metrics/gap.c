/* pass@k minus pass^k: the chance that k attempts disagree. A run that always fails has none. */
#include "metrics/metric.h"

static double of_rate(const passgap_production *what_if)
{
    return what_if->gap;
}

const Metric metric_gap = {
    .key = "gap",
    .name = "gap",
    .sign = '@',
    .gloss = "%s attempts disagree",
    .title = "Gap (points)",
    .unit = UNIT_POINTS,
    .better = BETTER_NEITHER,
    .of_problem = passgap_draws_gap,
    .of_rate = of_rate,
    .zero_at_one = true,
};
