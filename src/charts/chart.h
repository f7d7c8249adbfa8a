/* The charts, and drawing them: the way into this layer. A new chart is a file that defines its
 * Chart, and a row in catalogue.c. */
#ifndef PASSGAP_CHARTS_CHART_H
#define PASSGAP_CHARTS_CHART_H

#include "model/results.h"
#include "plot/image.h"

typedef enum { PANELS_DEFAULT, PANELS_DATASET, PANELS_GROUP, PANELS_RUN } Panels;
typedef enum { X_SCALE_DEFAULT, X_SCALE_LINEAR, X_SCALE_LOG } XScale;

typedef struct {
    const char *label;
    double value;
} Reference;

typedef struct {
    const char *run;
    Colour colour;
} RunColour;

typedef struct {
    Theme theme;
    bool size_given; /* then no run is left out to make the figure fit */
    const char *title;
    const char *font; /* where one was asked for; it is in the theme too */
    XScale x_scale;
    double y_from, y_to; /* equal where not given */
    bool no_bands;
    Metric metric; /* METRIC_COUNT for the chart's own choice */
    Panels panels;
    GArray *references; /* of Reference */
    GPtrArray *runs;    /* names, in order; empty for all */
    GArray *colours;    /* of RunColour */
} ChartOptions;

/* The options that not every chart has a use for. */
typedef enum {
    TAKES_X_SCALE = 1 << 0,
    TAKES_VALUES = 1 << 1, /* a range and references */
    TAKES_BANDS = 1 << 2,
    TAKES_METRIC = 1 << 3,
    TAKES_GAP_METRIC = 1 << 4,
    TAKES_RUN_PANELS = 1 << 5,
    TAKES_SUBSET_PANELS = 1 << 6,
    TAKES_COLOURS = 1 << 7,
    TAKES_RATES = 1 << 8,
    TAKES_TAU = 1 << 9,
    TAKES_RANKINGS = 1 << 10, /* its logs are ranked lists */
    TAKES_CHANGES =
        1 << 11 /* from a baseline, so a whole report's range and references are not for it */
} Takes;

typedef struct Sketch Sketch;

typedef struct {
    const char *name, *summary;
    unsigned takes;
    const char *needs; /* prose, for where `can_draw` is false */
    bool (*can_draw)(const Results *results);
    bool (*adds_to_report)(const Results *results); /* NULL where it always does */
    void (*draw)(Sketch *sketch);
} Chart;

/* In the order of a report; ends in NULL. */
extern const Chart *const charts[];

const Chart *chart_named(const char *name);
bool chart_belongs_in_report(const Chart *chart, const Results *results);

ChartOptions chart_options_default(Arena *arena);

/* Fails where the options name a run, or ask for panels, that the results do not have. */
bool chart_options_check(const ChartOptions *options, const Results *results, GError **error);

/* One chart to draw. The caller fills in the first three fields; the rest lives in `arena`. */
typedef struct {
    const Chart *chart;
    const ChartOptions *options;
    unsigned formats; /* bit i asks for ImageFormat i */

    Arena *arena;
    GBytes *images[IMAGE_COUNT];
    const char *finding, *caption; /* plain text */
    Notes *notes;
    GError *error;
} Drawing;

/* Lays out drawing->chart, and fills in all but the images. */
Scene *drawing_lay_out(Drawing *drawing, const Results *results, Typesetter *typesetter);

/* Draws each (of Drawing) on up to `threads` threads. A fault stays in its drawing. */
void drawings_render(GArray *drawings, const Results *results, unsigned threads);

/* An array of Drawing that clears its items. */
GArray *drawings_new(void);

#endif
