/* From a JSON object to a record: a field for each top-level key and each dotted path asked for. */
#include "input/formats/json/json.h"
#include "input/formats/list.h"
#include "input/formats/records.h"

static Slice scalar_text(json_object *value)
{
    if (!value)
        return NO_SLICE;
    if (json_object_is_type(value, json_type_string))
        return (Slice){json_object_get_string(value), (size_t)json_object_get_string_len(value)};
    return slice_of(json_object_to_json_string_ext(value, JSON_C_TO_STRING_PLAIN));
}

static Slice list_text(json_object *list, GPtrArray *owned)
{
    GString *text = g_string_new("[");
    for (size_t i = 0; i < json_length(list); i++) {
        json_object *value = json_object_array_get_idx(list, i);
        Slice item = value ? scalar_text(value) : slice_of("null");
        if (i > 0)
            g_string_append_c(text, ',');
        if (json_object_is_type(value, json_type_string))
            list_append_text(text, item);
        else
            g_string_append_len(text, item.data, (gssize)item.size);
    }
    g_string_append_c(text, ']');
    Slice field = {text->str, text->len};
    g_ptr_array_add(owned, g_string_free(text, FALSE));
    return field;
}

/* NOLINTBEGIN(misc-no-recursion): three levels at most. */
/* Keys further in whose words suggest a role that no key at the top has, so that a message can name
 * them. */
static void learn_nested(Log *log, json_object *object, const char *prefix, guint depth)
{
    const guint most_columns = 200;
    json_object_iter member;
    json_object_object_foreachC (object, member) {
        g_autofree char *path = g_strconcat(prefix, member.key, NULL);
        g_autofree char *inner = g_strconcat(path, ".", NULL);
        if (json_object_is_type(member.val, json_type_object) && depth < 3) {
            learn_nested(log, member.val, inner, depth + 1);
        } else if (depth > 0 && log->columns->len < most_columns &&
                   column_named(log, path) == NO_COLUMN &&
                   (name_is(path, SENSE_VERDICT) || name_as_id(member.key) > ID_NONE) &&
                   !json_is_container(member.val) && log_add_column(log, path, true, NULL)) {
            Column *added = &g_array_index(log->columns, Column, log->columns->len - 1);
            added->is_nested = true;
            added->classes = 0;
            column_want(log, log->columns->len - 1);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

static bool lacks_a_role(const Log *log)
{
    NameClasses classes = 0;
    EACH (const Column, column, log->columns)
        classes |= column->classes;
    return !(classes & NAME_BIT(NAME_PROBLEM)) || !(classes & NAME_BIT(NAME_OUTCOME));
}

static bool learn_columns(Log *log, json_object *object, GError **error)
{
    json_object_iter member;
    json_object_object_foreachC (object, member) {
        if (column_named(log, member.key) == NO_COLUMN &&
            !log_add_column(log, member.key, false, error))
            return false;
    }
    g_autoptr(GPtrArray) names = columns_asked_for(log);
    EACH_IN (const char, name, names)
        if (column_is_missing_path(log, name) && json_at(object, name) &&
            !log_add_column(log, name, true, error))
            return false;
    if (log->preview->len < log->options->pacing.full_rows && !log->harness && lacks_a_role(log))
        learn_nested(log, object, "", 0);

    return true;
}

static bool check_late_keys(const Log *log, json_object *object, GError **error)
{
    json_object_iter member;
    json_object_object_foreachC (object, member) {
        if (column_named(log, member.key) == NO_COLUMN &&
            (name_classes(member.key) & log->minded_classes) != 0)
            return FAIL(
                error, ERROR_IO,
                "the key %s first appears here, after the first rows settled the roles, and "
                "would have changed them; put a record that has it first, split the log, or to "
                "ignore it name that role with `--col`",
                Q(member.key));
    }
    return true;
}

Slice *json_fields(const Log *log, json_object *object, GPtrArray *owned)
{
    Slice *fields = g_new(Slice, log->columns->len + 1);
    g_ptr_array_add(owned, fields);
    bool all = !log->settled && log->preview->len < log->options->pacing.full_rows;
    for (guint i = 0; i < log->columns->len; i++) {
        const Column *column = column_at(log, i);
        json_object *value = NULL;
        if (column->is_path && (!column->is_nested || all))
            value = json_at(object, column->name);
        else if (!column->is_path && (column->wanted || all))
            json_object_object_get_ex(object, column->name, &value);
        fields[i] = json_object_is_type(value, json_type_array) ? list_text(value, owned)
                                                                : scalar_text(value);
    }
    return fields;
}

/* It names no problem, and has a key that no record of the preview had. */
static bool is_summary(const Log *log, json_object *object)
{
    if (log->id_column == NO_COLUMN || json_at(object, column_name(log, log->id_column)))
        return false;
    json_object_iter member;
    json_object_object_foreachC (object, member) {
        if (column_named(log, member.key) == NO_COLUMN)
            return true;
    }
    return false;
}

static void add_empty_outcome(const Log *log, json_object *object)
{
    const char *name = "passed";
    EACH (const RoleChoice, choice, log->options->choices)
        name = choice->role == ROLE_OUTCOME ? choice->column : name;
    if (!json_at(object, name))
        json_object_object_add(object, name, NULL);
}

bool json_add_record(Log *log, json_object *object, uint64_t line, GError **error)
{
    GError *fault = NULL;
    if (!json_object_is_type(object, json_type_object)) {
        if (!log->settled && column_best(log, NAME_PROBLEM) == NO_COLUMN &&
            log->options->choices->len == 0)
            return log_fail(log, error, ERROR_NOT_A_LOG,
                            "holds JSON that is no record; a log has an object for each sample");
        error_set(&fault, ERROR_BAD_ROW, "a record must be a JSON object, and this is not");
        return log_reject(log, fault, line, error);
    }
    if (log->file->columns)
        EACH (const PathColumn, column, log->file->columns)
            json_set_text(object, column->name, column->value);
    if (log->file->may_lack_verdict && log->is_single)
        add_empty_outcome(log, object);
    log->recogniser->see_record(log, object, line);
    if (is_summary(log, object))
        return log_hold_summary(log, line, error);
    if (!(log->settled ? check_late_keys(log, object, &fault) : learn_columns(log, object, &fault)))
        return log_reject(log, fault, line, error);
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    return log_add(log, &(Record){json_fields(log, object, owned), line}, error);
}
