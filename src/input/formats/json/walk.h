/* Following a path through a JSON value, with one record in memory at a time. */
#ifndef PASSGAP_INPUT_FORMATS_JSON_WALK_H
#define PASSGAP_INPUT_FORMATS_JSON_WALK_H

#include "input/formats/json/cursor.h"
#include "input/formats/log.h"

/* One value at the top of a file: a whole document, or a line of JSON Lines. */
struct Document {
    Log *log;
    JsonCursor *cursor;
    JsonPlace start;
    json_object *sketch; /* NULL for a line */
};

/* Locates its errors. */
typedef bool Visit(void *context, json_object *record, uint64_t line, GError **error);

typedef struct {
    const GArray *steps; /* of Step */
    Visit *visit;        /* with NULL, each record is added to the log */
    void *context;
    const char *const *only;   /* if not NULL, the only keys of a record that are read */
    const char *const *unread; /* or else these, if not NULL, are passed over */
} Walk;

/* Leaves the cursor after the value. Locates its errors. */
bool document_walk(const Document *document, Walk walk, GError **error);

/* Takes over the cursor's fault, and is false. */
bool document_fail(const Document *document, GError **error);

#endif
