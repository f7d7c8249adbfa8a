/* What a record takes from the objects around it: whose sample it is, and never how it went. */
#ifndef PASSGAP_INPUT_FORMATS_JSON_SCOPE_H
#define PASSGAP_INPUT_FORMATS_JSON_SCOPE_H

#include "input/formats/json/cursor.h"
#include "input/formats/log.h"

/* One enclosing object, or one key on the way to the record. */
typedef struct Scope {
    const struct Scope *outer;
    json_object *values;
    bool is_top;           /* of a document, so that its values are the same for every record */
    bool holds_containers; /* more of them than of scalars */
    bool holds_attempts;   /* the path goes on under a word for samples */
    const char *name, *key;
} Scope;

/* Of the object at the cursor, which stays where it is. */
Scope scope_gather(JsonCursor *cursor, const Log *log, const Scope *outer, bool is_top);
void scope_clear(Scope *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scope, scope_clear)

/* `scope` may be NULL. */
void scope_apply(const Scope *scope, const Log *log, json_object *record);

/* What any record takes from the scope, or only what displaces its own values. NULL where that
 * depends on the record. The caller puts it. */
json_object *scope_sample(const Scope *scope, const Log *log, bool only_imposed);

#endif
