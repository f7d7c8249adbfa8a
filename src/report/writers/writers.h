/* The files of a report. Each Writer is for a Report. */
#ifndef PASSGAP_REPORT_WRITERS_WRITERS_H
#define PASSGAP_REPORT_WRITERS_WRITERS_H

#include "report/report.h"
#include "report/sections/section.h"

/* Of OutputFile: those that its formats ask for, once its charts are drawn. */
GArray *report_files(const Report *report);

/* Whether any report could have a file of this name. */
bool report_could_write(const char *name);

Writer write_markdown, write_html, write_results, write_metrics, write_junit;

/* For Results. */
Writer write_problems;

/* Charts are linked with `extension`, unless that is NULL. */
bool markdown_append(GString *out, const Report *report, const Markup *markup,
                     const char *extension, GError **error);

/* Markdown without images, of at most 60,000 bytes. */
bool summary_append(GString *out, const Report *report, GError **error);

#endif
