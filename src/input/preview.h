/* The first rows of a table, and the questions that settle its roles. */
#ifndef PASSGAP_INPUT_PREVIEW_H
#define PASSGAP_INPUT_PREVIEW_H

#include "input/table.h"

/* How much is kept of a field whose column's name takes no role. */
enum { GLIMPSE_BYTES = 80 };

void preview_add(Table *table, const Record *record);
bool preview_is_full(const Table *table);
void preview_clear(Table *table);

/* Empty past the first few rows, unless the column's name could take a role. */
Slice preview_field(const Table *table, guint row, guint column);

/* Whether every field that is not empty passes the test. */
bool preview_all(const Table *table, guint column, bool (*test)(Slice field));
bool preview_is_empty(const Table *table, guint column);
bool preview_are_equal(const Table *table, guint a, guint b);

/* The different values that are not empty, as they first come; kept in the table's arena. */
GPtrArray *preview_values(const Table *table, guint column, guint most);

/* Numbers the rows: those with equal fields in `columns` (of guint) get the number of the first of
 * them. `last_field`, if not NULL, replaces the field of the last column. */
const guint *preview_classes(const Table *table, const GArray *columns,
                             Slice (*last_field)(const Table *table, Slice field));

bool preview_varies_within(const Table *table, const guint *classes, guint column);
bool preview_repeats(const Table *table, const guint *classes);

#endif
