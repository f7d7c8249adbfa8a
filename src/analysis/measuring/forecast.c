#include "analysis/measuring/forecast.h"

#include "analysis/ks.h"
#include "analysis/measuring/measure.h"
#include "base/prose.h"

#include <math.h>

static bool is_beyond_reach(const Analysis *analysis, const Measurements *measured)
{
    return analysis->options->forecast > PASSGAP_MAX_FORECAST_FACTOR * measured->n.least ||
           measured->n.most > PASSGAP_MAX_FORECAST_SAMPLES;
}

void forecast_add(const Analysis *analysis, const ProblemRows *rows, Measurements *measured)
{
    const int steps = 8; /* for a chart to draw */
    uint64_t last = analysis->options->forecast;
    uint64_t n = measured->n.least;
    if (last <= n || rows->count == 0 || is_beyond_reach(analysis, measured))
        return;
    g_autoptr(Arena) scratch = arena_new();
    GArray *values = arena_array(scratch, sizeof(uint64_t));
    for (int step = 0; step <= steps; step++)
        g_array_append_vals(values,
                            &(uint64_t){(uint64_t)llround(
                                (double)n * pow((double)last / (double)n, (double)step / steps))},
                            1);
    Ks ks = ks_of(values);
    passgap_sampling sampling = rows_sampling(analysis, rows, scratch);
    passgap_forecast_point *points = ARENA_NEW(analysis->arena, passgap_forecast_point, ks.count);
    must(passgap_forecast(rows->counts, rows->count, ks.values, ks.count, &sampling,
                          analysis->options->confidence, points));
    measured->forecast = points;
    measured->forecast_count = ks.count;
}

bool forecast_check(const Analysis *analysis, GError **error)
{
    uint64_t k = analysis->options->forecast;
    uint64_t reach = 0;
    bool any_within = k == 0 || analysis->results->runs->len == 0;
    EACH (const RunResult, run, analysis->results->runs) {
        const Measurements *measured = &run->measured;
        bool is_beyond = is_beyond_reach(analysis, measured);
        any_within |= !is_beyond || k <= measured->n.least;
        reach = MAX(reach, PASSGAP_MAX_FORECAST_FACTOR * measured->n.least);
        if (k > 0 && !measured->forecast)
            notes_add(analysis->notes, NOTE_NO_FORECAST, "Run %s has %s a problem, so k = %s %s.",
                      Q(run->name), COUNT_OF(measured->n.least, "sample"), COUNT(k),
                      k <= measured->n.least ? "needs no forecast; `-k` shows it as measured"
                                             : "is beyond a forecast, which reaches 10 times that");
        else if (k > 0 && isnan(forecast_of(measured)->pass_at_k.value))
            notes_add(analysis->notes, NOTE_NO_FORECAST,
                      "Run %s has too few problems that both pass and fail for a fit, so its "
                      "forecast is only a range.",
                      Q(run->name));
    }
    return any_within || FAIL(error, ERROR_USAGE,
                              "`--forecast` reaches 10 times the samples of a problem, which here "
                              "is k = %s, and takes up to %s samples; ask for less, or sample more",
                              COUNT(reach), COUNT(PASSGAP_MAX_FORECAST_SAMPLES));
}
