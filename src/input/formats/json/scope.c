#include "input/formats/json/scope.h"

#include "input/formats/json/json.h"

enum { MOST_GATHERED = 200 };

#define ANY_ID (ID_CLASSES | NAME_BIT(NAME_LAST_RESORT))
#define ANY_TRIAL (NAME_BIT(NAME_TRIAL) | NAME_BIT(NAME_TRIAL_ID))

static bool is_chosen(const GArray *choices, const char *name)
{
    EACH (const RoleChoice, choice, choices)
        if (choice->role != ROLE_OUTCOME &&
            (choice->role < ROLE_N || choice->role == ROLE_OF(QUANTITY_CLUSTER)) &&
            names_lead_to(name, choice->column))
            return true;
    return false;
}

static bool is_asked_for(const Log *log, const char *name)
{
    bool asked = is_chosen(log->options->choices, name) || is_chosen(log->presets, name);
    EACH (const Filter, filter, log->filters)
        asked |= names_lead_to(name, filter->name);
    return asked;
}

/* At the top, `repeat: 3` is a setting and no trial. */
static bool says_whose(const Log *log, const char *name, bool is_top)
{
    const NameClasses whose = ANY_ID | NAME_BIT(NAME_RUN) | NAME_BIT(NAME_SETTING) |
                              NAME_BIT(NAME_SPLIT) | NAME_BIT(NAME_DATASET) | NAME_BIT(NAME_GROUP);
    NameClasses classes = log->harness ? 0 : name_classes(name);
    return is_top ? (classes & whose) != 0 && !(classes & NAME_BIT(NAME_TRIAL_IF_NUMBERS))
                  : (classes & (whose | ANY_TRIAL | NAME_BIT(NAME_TRIAL_IF_NUMBERS))) != 0;
}

Scope scope_gather(JsonCursor *cursor, const Log *log, const Scope *outer, bool is_top)
{
    Scope scope = {.outer = outer, .values = json_object_new_object(), .is_top = is_top};
    JsonPlace start = cursor->at;
    int64_t containers = 0;
    for (JsonItems items = cursor_enter(cursor); cursor_next(cursor, &items);) {
        int first = cursor_peek(cursor);
        const char *key = cursor->key->str;
        json_object *value = NULL;
        containers += json_opens(first) ? 1 : first == '"' || first == 'n' ? 0 : -1;
        bool is_taken = items.count <= MOST_GATHERED && first != '[' &&
                        (is_asked_for(log, key) || (first != '{' && says_whose(log, key, is_top)));
        if (!is_taken)
            cursor_skip(cursor);
        else if (cursor_take(cursor, &value, NULL) && value)
            json_object_object_add(scope.values, key, value);
        scope.holds_containers |= json_opens(first);
    }
    scope.holds_containers &= containers > -MOST_GATHERED / 10;
    cursor->at = cursor->fault ? cursor->at : start;
    return scope;
}

void scope_clear(Scope *scope)
{
    json_object_put(scope->values);
}

static bool has_id(json_object *record)
{
    json_object_iter member;
    json_object_object_foreachC (record, member) {
        if (name_as_id(member.key) > ID_NONE)
            return true;
    }
    return false;
}

static bool may_name_the_job(const Scope *scope, const Log *log, const char *name)
{
    IdKind id = scope->is_top ? name_as_id(name) : ID_NONE;
    return id > ID_NONE && id < ID_STRONG && !is_asked_for(log, name);
}

/* The nearest wins, but for two cases. A document's `id` or `task` names the job where its records
 * have ids of their own, and the `id` of an attempt does not displace that of its problem. */
static void inherit(const Scope *scope, const Log *log, json_object *record)
{
    json_object_iter member;
    json_object_object_foreachC (scope->values, member) {
        const char *name = member.key;
        if (may_name_the_job(scope, log, name) && has_id(record))
            name = name_rank(name, NAME_TASK) > 0 ? "dataset" : NULL;
        bool displaces =
            scope->holds_attempts && !scope->is_top && name_as_id(member.key) == ID_WEAK;
        if (name && (displaces || !json_object_object_get_ex(record, name, NULL)))
            json_object_object_add(record, name, json_object_get(member.val));
    }
}

void scope_apply(const Scope *scope, const Log *log, json_object *record)
{
    for (; scope && json_object_is_type(record, json_type_object); scope = scope->outer) {
        if (scope->key)
            json_set_text(record, scope->name, scope->key);
        else
            inherit(scope, log, record);
    }
}

/* Only a record with an id in the usual place is scanned, and so the sample gets that key. */
static bool add_own_id(const Scope *scope, const Log *log, json_object *record)
{
    json_object_iter member;
    while (scope && !scope->is_top)
        scope = scope->outer;
    if (!scope)
        return true;
    json_object_object_foreachC (scope->values, member) {
        if (!may_name_the_job(scope, log, member.key))
            continue;
        if (log->id_column == NO_COLUMN || name_as_id(column_name(log, log->id_column)) == ID_NONE)
            return false;
        json_object_object_add(record, column_name(log, log->id_column), NULL);
    }
    return true;
}

json_object *scope_sample(const Scope *scope, const Log *log, bool only_imposed)
{
    json_object *record = json_object_new_object();
    json_object_iter member;
    if (!add_own_id(scope, log, record)) {
        json_object_put(record);
        return NULL;
    }
    scope_apply(scope, log, record);
    if (!only_imposed)
        return record;
    json_object_object_foreachC (record, member) {
        json_object_object_add(record, member.key, NULL);
    }
    scope_apply(scope, log, record);
    return record;
}
