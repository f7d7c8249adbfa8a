#include "analysis/history/series.h"

#include "analysis/history/previous.h"
#include "base/order.h"

#define OUTAGE_EXCESS 0.05

static SeriesNight line_up(const Analysis *analysis, const char *label, const KeptRun *past,
                           const ProblemRows *tonight)
{
    SeriesNight night = {label, ARENA_NEW(analysis->arena, passgap_counts, tonight->count),
                         (double)past->unscored / (double)MAX(past->logged_samples, 1),
                         NIGHT_BEFORE, false};
    size_t shared = 0;
    for (size_t i = 0, j = 0; i < tonight->count && j < past->rows.count;) {
        int order = problem_compare(tonight->problems[i], past->rows.problems[j]);
        if (order == 0)
            night.counts[i] = past->rows.counts[j];
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    if (2 * shared < tonight->count || (past->run->flags & (RUN_INCOMPLETE | RUN_RETRY)) != 0)
        night.role = NIGHT_LEFT_OUT;
    return night;
}

static int compare_shares(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void leave_out_outages(GArray *nights)
{
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(double));
    EACH (const SeriesNight, night, nights)
        g_array_append_vals(shares, &night->unscored_share, night->role == NIGHT_BEFORE);
    g_array_sort(shares, compare_shares);
    EACH (SeriesNight, night, nights)
        if (shares->len > 0 &&
            night->unscored_share >
                g_array_index(shares, double, (shares->len - 1) / 2) + OUTAGE_EXCESS) {
            night->role = NIGHT_LEFT_OUT;
            night->is_outage = true;
        }
}

static void forget_all(GArray *nights)
{
    EACH (SeriesNight, night, nights)
        night->role = MAX(night->role, NIGHT_FORGOTTEN);
}

NightSeries series_gather(const Analysis *analysis, const AnalysisInput *input,
                          const KeptRun *tonight)
{
    GArray *nights = arena_array(analysis->arena, sizeof(SeriesNight));
    EACH (const HistoryEntry, entry, input->history) {
        int order = natural_compare(entry->label, input->label);
        const Run *past = order <= 0 ? past_in(input, entry, tonight->run) : NULL;
        if (past && (past->flags & RUN_ACCEPTED))
            forget_all(nights);
        if (!past || order == 0)
            continue;
        g_autoptr(Arena) scratch = arena_new();
        KeptRun kept = kept_run_new(analysis->options, past, scratch);
        SeriesNight night = line_up(analysis, entry->label, &kept, &tonight->rows);
        g_array_append_val(nights, night);
    }
    if (analysis->options->accept)
        forget_all(nights);
    SeriesNight own = line_up(analysis, input->label, tonight, &tonight->rows);
    g_array_append_val(nights, own);
    if (!analysis->options->drop_unscored)
        leave_out_outages(nights);
    return (NightSeries){tonight, nights};
}

GPtrArray *series_outages(const NightSeries *series, Arena *arena)
{
    GPtrArray *labels = arena_list(arena);
    for (guint i = 0; series->nights && i + 1 < series->nights->len; i++)
        if (g_array_index(series->nights, SeriesNight, i).is_outage)
            list_add(labels, g_array_index(series->nights, SeriesNight, i).label);
    return labels;
}
