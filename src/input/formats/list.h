/* A list in one field, as JSON and Python write it: [true, false] or ['pass', 'fail']. */
#ifndef PASSGAP_INPUT_FORMATS_LIST_H
#define PASSGAP_INPUT_FORMATS_LIST_H

#include "input/slice.h"

/* Whether the field is a list; if so, `items` is what the brackets hold. */
bool list_open(Slice field, Slice *items);

/* Takes the next item off, without its quotes. A quote within it is still doubled. */
Slice list_next(Slice *items);

/* The same with such quotes single again. The caller frees the result. */
GString *list_next_text(Slice *items);

/* Writes a text so that it reads back as one item. */
void list_append_text(GString *out, Slice text);

bool list_item_needs_quotes(Slice text);

#endif
