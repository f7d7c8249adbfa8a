/* What a command line asks for. */
#ifndef PASSGAP_CLI_SETTINGS_H
#define PASSGAP_CLI_SETTINGS_H

#include "analysis/analysis.h"
#include "charts/chart.h"
#include "input/options.h"

/* --size, before --dpi gives pixels a length. */
typedef struct {
    double width, height; /* in points or pixels; a height of 0 follows the content */
    bool in_pixels;
} Size;

typedef struct {
    Arena *arena;
    Notes *notes;
    GPtrArray *given; /* of Option */
    bool help, json, quiet;
    const char *output, *title;

    const char *chart;   /* the first argument of `plot` */
    GArray *logs;        /* of LogArgument */
    const char *dataset; /* of the logs that follow */
    bool dataset_unused;
    const char *qrels;
    ReadOptions reading;
    AnalysisOptions analysis;

    unsigned formats; /* bit i asks for Format i; 0 for the default */
    const char *template_path, *summary;
    const char *baseline, *history, *label;

    ChartOptions figure;
    unsigned preset; /* an index into `media` */
    Size size;
    double dpi, font_size; /* 0 unless given */

    double rate; /* NaN unless given */
    uint64_t n, c;
} Settings;

Settings settings_default(Arena *arena);

/* Fails where no log has followed the last --dataset. */
bool settings_check_dataset(const Settings *settings, GError **error);

/* Works out what depends on several flags, and refuses those that contradict each other. */
bool settings_finish(Settings *settings, GError **error);

#endif
