/* The chance that at least max(1, ceil(tau k)) of k attempts pass. */
#include "base/prose.h"
#include "metrics/metric.h"

const Metric metric_g_pass = {
    .key = "g_pass",
    .name = "G-Pass",
    .sign = '@',
    .gloss = "enough of %s pass",
    .event = "at least the share τ of " K " attempts pass",
    .of_problem = passgap_draws_share,
    .parameter_key = "tau",
    .parameter_symbol = "τ",
};
