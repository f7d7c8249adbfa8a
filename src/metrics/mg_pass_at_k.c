/* The mean of G-Pass@k over the upper half of its thresholds. */
#include "base/prose.h"
#include "metrics/metric.h"

const Metric metric_mg_pass_at_k = {
    .key = "mg_pass_at_k",
    .name = "mG-Pass",
    .sign = '@',
    .gloss = "how far past half of %s pass",
    .meaning = "the mean of G-Pass@" K " over the shares τ above one half",
    .of_problem = passgap_draws_upper_half,
    .zero_at_one = true,
    .on_request = true,
};
