/* counts.csv and metrics.csv. */
#ifndef PASSGAP_REPORT_CSV_OUT_H
#define PASSGAP_REPORT_CSV_OUT_H

#include "model/results.h"

/* May empty the text, to keep it short. False stops the writing. */
typedef bool (*Drain)(GString *text, void *context);

/* `failed` marks an entry of a history. `drain` may be NULL, and is called every so often. */
bool counts_append(GString *out, const Tally *tally, bool failed, Drain drain, void *context);

void metrics_append(GString *out, const Results *results);

/* A cell that reads back as the same text and that no spreadsheet takes for a formula; then a
 * comma. */
void csv_append_text(GString *out, const char *text);

#endif
