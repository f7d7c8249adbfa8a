/* counts.csv, the one format that passgap stores: every later release must read what this writes.
 */
#ifndef PASSGAP_STORE_COUNTS_H
#define PASSGAP_STORE_COUNTS_H

#include "base/output.h"
#include "model/tally.h"

/* Only an entry of a history says which runs failed. */
void counts_append(Output *output, const Tally *tally, bool as_entry);

/* For a Tally. */
Writer write_counts;

/* A cell that reads back as the same text and that no spreadsheet takes for a formula; then a
 * comma. */
void csv_append_text(GString *out, const char *text);
void csv_append_count(GString *out, uint64_t count);

#endif
