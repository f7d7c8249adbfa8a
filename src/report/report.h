/* From results to the files of a report, in memory: the way into this layer. */
#ifndef PASSGAP_REPORT_REPORT_H
#define PASSGAP_REPORT_REPORT_H

#include "charts/chart.h"
#include "report/json_out.h"

/* The image formats come first, in their own order. */
typedef enum {
    FORMAT_MD = IMAGE_COUNT,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_HTML,
    FORMAT_TEX,
    FORMAT_JUNIT,
    FORMAT_COUNT
} Format;

/* As in --format; ends in NULL. */
extern const char *const format_words[FORMAT_COUNT + 1];

#define FORMATS_DEFAULT                                                                            \
    (1U << FORMAT_MD | 1U << FORMAT_JSON | 1U << FORMAT_CSV | 1U << IMAGE_PNG | 1U << IMAGE_SVG)

typedef struct {
    const char *name; /* within the report's folder */
    GBytes *bytes;
} ReportFile;

/* The caller fills in the fields down to `threads`. */
typedef struct {
    Arena *arena;
    const Results *results;
    const Tally *tally;                /* NULL for ranked lists */
    const char *title, *template_path; /* each may be NULL */
    const ChartOptions *figures;
    unsigned formats; /* bit i asks for Format i */
    unsigned threads;

    GArray *drawings; /* of Drawing */
    json_object *json;
    GArray *files; /* of ReportFile */
} Report;

/* Draws the charts, which may add notes to the results, and makes every file. */
bool report_build(Report *report, GError **error);

void report_clear(Report *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

/* Markdown without images, of at most 60,000 bytes. */
bool summary_append(GString *out, const Report *report, GError **error);

/* Whether any report could have a file of this name. */
bool report_could_write(const char *name);

/* The rest is shared among the writers. */

bool report_draw(Report *report, GError **error);

/* The looks in which the HTML page holds each chart: the first whose media query fits is shown. */
typedef struct {
    const char *media; /* NULL for the report's own look, which comes last */
    bool dark, narrow;
} Look;

/* NULL where the chart was not drawn in that look. */
const Drawing *report_drawing(const Report *report, const Chart *chart, const Look *look);

extern const Look looks[];
extern const size_t look_count;

/* Adds or replaces the `text` of the report's JSON. Charts are linked with `extension`, unless
 * NULL. */
void report_put_text(const Report *report, const char *extension);

/* The report's title, as plain text. */
const char *report_title(const Report *report);

bool markdown_append(GString *out, const Report *report, const char *extension, GError **error);
bool html_append(GString *out, const Report *report, GError **error);
/* A figure's caption, from plain text. */
void latex_append_caption(GString *out, const char *caption);

void latex_append(GString *out, const Results *results);
void junit_append(GString *out, const Results *results);

#endif
