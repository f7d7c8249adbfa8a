#include "input/formats/log.h"

guint column_named(const Log *log, const char *name)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(log->index, name)) - 1;
}

guint column_named_like(const Log *log, const char *name)
{
    guint found = column_named(log, name);
    for (guint i = 0; i < log->columns->len && found == NO_COLUMN; i++)
        if (names_match(column_name(log, i), name))
            found = i;
    return found;
}

guint column_best(const Log *log, NameClass kind)
{
    guint best = NO_COLUMN;
    for (guint i = 0; i < log->columns->len; i++)
        if (column_is(log, i, kind) &&
            (best == NO_COLUMN ||
             name_rank(column_name(log, i), kind) > name_rank(column_name(log, best), kind)))
            best = i;
    return best;
}

Phrase column_names(const Log *log)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    EACH (const Column, column, log->columns)
        if (column->size > 0)
            list_add(names, column->name);
    return names->len > 0 ? phrase_list(names, 24) : (Phrase){"unnamed"};
}

void column_want(Log *log, guint column)
{
    if (column == NO_COLUMN || column_at(log, column)->wanted)
        return;
    g_array_index(log->columns, Column, column).wanted = true;
    g_array_append_val(log->wanted, column);
}

bool log_fail(const Log *log, GError **error, ErrorKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    error_set(error, kind, "%s", message);
    error_locate(error, log->path, log->header_line);
    return false;
}

static bool is_chosen(const GArray *choices, const char *name)
{
    EACH (const RoleChoice, choice, choices)
        if (names_match(choice->column, name))
            return true;
    return false;
}

GPtrArray *columns_asked_for(const Log *log)
{
    GPtrArray *names = g_ptr_array_new();
    EACH (const RoleChoice, choice, log->options->choices)
        list_add(names, choice->column);
    EACH (const RoleChoice, choice, log->presets)
        list_add(names, choice->column);
    EACH (const Filter, filter, log->filters)
        list_add(names, filter->name);
    EACH (const UnscoredRule, rule, log->options->unscored_rules)
        list_add(names, rule->column);
    return names;
}

bool log_may_be_scanned(const Log *log)
{
    g_autoptr(GPtrArray) names = log->settled ? NULL : columns_asked_for(log);
    for (guint i = 0; names && i < names->len; i++)
        if (column_is_missing_path(log, names->pdata[i]))
            return false;
    return !log->amends_records;
}

bool column_is_named_by_flag(const Log *log, guint column)
{
    bool named = is_chosen(log->options->choices, column_name(log, column)) ||
                 is_chosen(log->presets, column_name(log, column));
    EACH (const Filter, filter, log->filters)
        named |= filter->column == column;
    EACH (const UnscoredRule, rule, log->options->unscored_rules)
        named |= names_match(rule->column, column_name(log, column));
    return named;
}
