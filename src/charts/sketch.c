#include "charts/sketch.h"

Sketch sketch_start(const Chart *chart, const Results *results, const ChartOptions *options,
                    unsigned squeeze, Arena *arena)
{
    const Medium *medium = &options->theme.medium;
    unsigned panel_use = options->panels == PANELS_RUN ? TAKES_RUN_PANELS : TAKES_SUBSET_PANELS;
    unsigned metric_use = options->metric == METRIC_GAP ? TAKES_GAP_METRIC : TAKES_METRIC;
    return (Sketch){.results = results,
                    .options = options,
                    .palette = theme_palette(&options->theme),
                    .arena = arena,
                    .figure = figure_new(arena),
                    .takes = chart->takes,
                    .squeeze = squeeze,
                    .print = medium->print,
                    .narrow = medium->width < 36 * medium->font_size,
                    .metric = chart->takes & metric_use ? options->metric : METRIC_COUNT,
                    .panels = chart->takes & panel_use ? options->panels : PANELS_DEFAULT,
                    .facts = arena_string(arena)};
}

void sketch_fact(Sketch *sketch, const char *format, ...)
{
    if (sketch->facts->len > 0)
        g_string_append_c(sketch->facts, ' ');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(sketch->facts, format, arguments);
    va_end(arguments);
}

guint sketch_most(const Sketch *sketch, guint usual)
{
    for (unsigned i = 1; i < sketch->squeeze; i++)
        usual = MAX(usual * 3 / 5, 1);
    return usual;
}
