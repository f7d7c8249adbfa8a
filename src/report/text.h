/* Building what a template sees under `text`: ready Markdown. Its keys are a promise to users. */
#ifndef PASSGAP_REPORT_TEXT_H
#define PASSGAP_REPORT_TEXT_H

#include "report/report.h"
#include "report/sheet.h"

void text_put(json_object *object, const char *key, const char *prose);

/* Adds to a list, unless the prose is empty. */
void text_add(json_object *list, const char *prose);

void text_put_sheet(json_object *object, const char *key, const Sheet *sheet);

/* "Shown: 10 of 26 rows."; empty where nothing is cut. */
const char *text_cut(guint shown, uint64_t total, const char *noun, Arena *arena);

/* The title, the finding, the gates' verdict and the notes. */
void text_put_opening(json_object *text, const Report *report);

void text_put_comparisons(json_object *text, const Results *results, Arena *arena);

/* The sections of a report on samples. */
void text_put_sections(json_object *text, const Results *results, Arena *arena);

#endif
