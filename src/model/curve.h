/* Estimates over k. */
#ifndef PASSGAP_MODEL_CURVE_H
#define PASSGAP_MODEL_CURVE_H

#include <passgap/common.h>

typedef passgap_estimate Estimate; /* all NaN where it cannot be computed */

typedef enum { METRIC_PASS_AT_K, METRIC_PASS_HAT_K, METRIC_GAP, METRIC_COUNT } Metric;

/* The same slots on a curve of ranked lists. */
typedef enum { RANKED_SUCCESS, RANKED_PRECISION, RANKED_RECALL, RANKED_NDCG, RANKED_COUNT } Ranked;

typedef struct {
    const char *key;    /* in JSON and CSV */
    const char *prefix; /* in text, before k */
} MetricName;

extern const MetricName metric_names[METRIC_COUNT];
extern const MetricName ranked_names[RANKED_COUNT];

typedef struct {
    uint64_t k;
    Estimate of[RANKED_COUNT];
    Estimate *g_pass; /* one for each tau */
} CurvePoint;

/* Measured points only, by rising k, starting at 1. Empty only where there are no problems. */
typedef struct {
    CurvePoint *points;
    size_t count;
} Curve;

/* Rising values of k. */
typedef struct {
    const uint64_t *values;
    size_t count;
} Ks;

/* 0 where there are none. */
static inline uint64_t ks_largest(Ks ks)
{
    return ks.count > 0 ? ks.values[ks.count - 1] : 0;
}

Estimate no_estimate(void);

/* NULL, or no_estimate(), where the curve has no point at k. */
const CurvePoint *curve_point(const Curve *curve, uint64_t k);
Estimate curve_estimate(const Curve *curve, uint64_t k, unsigned metric);
double curve_value(const Curve *curve, uint64_t k, unsigned metric);

/* By the place of its tau. no_estimate() where `point` is NULL. */
Estimate point_g_pass(const CurvePoint *point, size_t tau);

/* 0 for an empty curve. */
uint64_t curve_last_k(const Curve *curve);

/* k, or the last k of a curve that ends before it. */
uint64_t curve_reach(const Curve *curve, uint64_t k);

#endif
