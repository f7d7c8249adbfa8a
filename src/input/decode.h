/* From a record to rows of a batch, by the plan. Safe on any thread. */
#ifndef PASSGAP_INPUT_DECODE_H
#define PASSGAP_INPUT_DECODE_H

#include "input/batch.h"
#include "input/page.h"
#include "input/plan.h"

/* Adds the whole record or, on a fault, no row. `error` may be NULL, and is not located. */
bool decode_record(const Plan *plan, const Table *table, const Record *record, Batch *batch,
                   GError **error);

/* The same for a page that starts at `line`, less what --where turns away, up to the first record
 * with a fault. Returns how many records that is. */
guint decode_page(const Plan *plan, const Table *table, const Page *page, uint32_t line,
                  Batch *batch);

/* Trials that are not one whole number have this bit. Such trials are in order only among those
 * that differ in a final number alone. */
#define NAMED_TRIAL ((uint64_t)1 << 62)

/* The step of decode_record that fills in a row of counts. */
bool decode_counts(const Plan *plan, const Table *table, const Slice *fields, BatchRow *row,
                   GError **error);

#endif
