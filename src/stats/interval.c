#include "stats/interval.h"

#include "stats/beta.h"
#include "stats/check.h"

#include <passgap/curve.h>

static void add_powers(Powers *powers, double x, double times)
{
    sum_add(&powers->values, times * x);
    if (x > 1e-150)
        sum_add(&powers->squares, times * x * x);
}

void passgap_moments_add(Moments *moments, Chance value, double times)
{
    moments->count += times;
    add_powers(&moments->yes, value.yes, times);
    add_powers(&moments->no, value.no, times);
}

static double low_end(const Powers *powers, double count, double imagined, double confidence)
{
    double mean = (powers->values.total + imagined) / (count + 1);
    if (mean < 1e-100)
        return 0;
    double spread = (powers->squares.total + imagined) / (count + 1) - mean * mean;
    double variance = fmax(spread, mean * mean * 1e-14) / (count + 2);
    double size = mean * (1 - mean) / variance - 1;
    return passgap_beta_quantile((1 - confidence) / 2, mean * size, (1 - mean) * size);
}

passgap_estimate passgap_moments_estimate(const Moments *moments, double imagined,
                                          double confidence)
{
    double low = low_end(&moments->yes, moments->count, imagined, confidence);
    double high = 1 - low_end(&moments->no, moments->count, imagined, confidence);
    if (moments->yes.values.total == 0)
        return (passgap_estimate){0, 0, high};
    if (moments->no.values.total == 0)
        return (passgap_estimate){1, low, 1};
    double mean = strictly_inside(moments->yes.values.total / moments->count);
    return (passgap_estimate){mean, fmin(strictly_inside(low), mean),
                              fmax(strictly_inside(high), mean)};
}

passgap_status passgap_mean(const double *values, size_t count, double confidence,
                            passgap_estimate *result)
{
    if (!values || count == 0 || !result || !is_proper_share(confidence))
        return PASSGAP_ERROR_ARGUMENT;
    Moments moments = {0};
    for (size_t i = 0; i < count; i++) {
        if (!is_share(values[i]))
            return PASSGAP_ERROR_ARGUMENT;
        passgap_moments_add(&moments, (Chance){values[i], 1 - values[i]}, 1);
    }
    *result = passgap_moments_estimate(&moments, 0, confidence);
    return PASSGAP_OK;
}
