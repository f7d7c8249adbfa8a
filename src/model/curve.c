#include "model/curve.h"

#include <math.h>

const MetricName metric_names[METRIC_COUNT] = {
    {"pass_at_k", "pass@"}, {"pass_hat_k", "pass^"}, {"gap", "gap@"}};

const MetricName ranked_names[RANKED_COUNT] = {{"success_at_k", "success@"},
                                               {"precision_at_k", "precision@"},
                                               {"recall_at_k", "recall@"},
                                               {"ndcg_at_k", "nDCG@"}};

Estimate no_estimate(void)
{
    return (Estimate){NAN, NAN, NAN};
}

const CurvePoint *curve_point(const Curve *curve, uint64_t k)
{
    for (size_t i = 0; i < curve->count; i++)
        if (curve->points[i].k == k)
            return &curve->points[i];
    return NULL;
}

Estimate curve_estimate(const Curve *curve, uint64_t k, unsigned metric)
{
    const CurvePoint *point = curve_point(curve, k);
    return point ? point->of[metric] : no_estimate();
}

double curve_value(const Curve *curve, uint64_t k, unsigned metric)
{
    return curve_estimate(curve, k, metric).value;
}

Estimate point_g_pass(const CurvePoint *point, size_t tau)
{
    return point ? point->g_pass[tau] : no_estimate();
}

uint64_t curve_last_k(const Curve *curve)
{
    return curve->count > 0 ? curve->points[curve->count - 1].k : 0;
}

uint64_t curve_reach(const Curve *curve, uint64_t k)
{
    uint64_t last = curve_last_k(curve);
    return k < last ? k : last;
}
