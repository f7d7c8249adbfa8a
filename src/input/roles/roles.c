#include "input/roles/roles.h"

#include "input/harnesses/harness.h"

#include "input/formats/list.h"
#include "input/formats/preview.h"

void roles_assign(Roles *roles, Role role, guint column)
{
    if (column != NO_COLUMN)
        g_array_append_val(roles->of[role], column);
}

bool roles_uses(const Roles *roles, guint column)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        EACH (const guint, used, roles->of[role])
            if (*used == column)
                return true;
    return false;
}

static bool take_choices(Roles *roles, const Log *log, Role first, Role last, GError **error)
{
    EACH (const RoleChoice, choice, log->options->choices) {
        if (choice->role != ROLE_RUN && choice->role != ROLE_DATASET &&
            (choice->role < first || choice->role > last))
            continue;
        guint column = *choice->column ? column_named_like(log, choice->column) : NO_COLUMN;
        bool may_lack =
            log->is_single && choice->role >= ROLE_QUANTITY && choice->role < ROLE_QUERY;
        if (*choice->column && column == NO_COLUMN && !may_lack)
            return log_fail(log, error, ERROR_NOT_A_LOG,
                            "has no column %s, which %s names; its columns are %s",
                            Q(choice->column),
                            choice->role == ROLE_OF(QUANTITY_MEASURE)
                                ? "`--measure`"
                                : arena_printf(log->arena, "`--col %s=`", role_word(choice->role)),
                            column_names(log).text);
        roles->given[choice->role] |= !*choice->column || choice->role != ROLE_OF(QUANTITY_MEASURE);
        roles_assign(roles, choice->role, column);
    }
    return true;
}

static void take_presets(Roles *roles, const Log *log)
{
    EACH (const RoleChoice, preset, log->presets) {
        guint column = *preset->column ? column_named(log, preset->column) : NO_COLUMN;
        if (read_options_choose(log->options, preset->role) ||
            (*preset->column && column == NO_COLUMN))
            continue;
        roles->given[preset->role] = true;
        roles_assign(roles, preset->role, column);
    }
}

static void take_stored_layout(Roles *roles, const Log *log)
{
    static const Role order[] = {ROLE_RUN, ROLE_DATASET, ROLE_GROUP, ROLE_PROBLEM, ROLE_N, ROLE_C};
    for (guint i = 0; i < G_N_ELEMENTS(order); i++)
        roles_assign(roles, order[i], column_named_like(log, role_word(order[i])));
    roles->unscored = column_named_like(log, "unscored");
    roles->flags = column_named_like(log, "flags");
    for (QuantityId id = 0; id < QUANTITY_COUNT; id++)
        roles_assign(roles, ROLE_OF(id), column_named_like(log, quantities[id].stored));
    roles_assign(roles, ROLE_COST, column_named_like(log, "cost"));
    Watch attributes = {column_named_like(log, "attributes"), WATCH_ATTRIBUTES};
    g_array_append_vals(roles->watches, &attributes, attributes.column != NO_COLUMN);
    roles->shape = SHAPE_STORED;
    roles->trial_suffix = NULL;
}

Roles *roles_new(Log *log, Role first, Role last, GError **error)
{
    const ReadOptions *options = log->options;
    Roles *roles = ARENA_NEW(log->arena, Roles, 1);
    for (Role role = 0; role < ROLE_COUNT; role++)
        roles->of[role] = arena_array(log->arena, sizeof(guint));
    roles->key = arena_array(log->arena, sizeof(guint));
    roles->watches = arena_array(log->arena, sizeof(Watch));
    roles->rivals = arena_array(log->arena, sizeof(guint));
    roles->details = arena_array(log->arena, sizeof(DetailColumn));
    roles->unscored_if = arena_array(log->arena, sizeof(UnscoredColumn));
    roles->outcome_values = arena_list(log->arena);
    roles->numbered_run = NO_COLUMN;
    roles->is_novel = log_may_use_more_names(log) && (log->steps->len > 0 || log->file->columns);
    roles->trial_suffix = options->trial_suffix;
    roles->rules = (VerdictRules){options->pass_values, options->threshold, log->decimal_comma,
                                  log->harness ? log->harness->words : (Vocabulary){0}};
    if (log->is_stored) {
        take_stored_layout(roles, log);
        return roles;
    }
    if (!take_choices(roles, log, first, last, error))
        return NULL;
    take_presets(roles, log);
    return roles;
}

void roles_want_columns(const Roles *roles, Log *log)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        EACH (const guint, column, roles->of[role])
            column_want(log, *column);
    EACH (const guint, rival, roles->rivals)
        column_want(log, *rival);
    EACH (const Watch, watch, roles->watches)
        column_want(log, watch->column);
    if (roles->shape == SHAPE_STORED) {
        column_want(log, roles->unscored);
        column_want(log, roles->flags);
    }
}

const char *roles_describe(const Roles *roles, const Log *log, Arena *arena)
{
    if (roles->shape == SHAPE_STORED)
        return "stored counts";
    GString *text = arena_string(arena);
    if (*log->records_path)
        g_string_printf(text, "records: %s", Q(log->records_path));
    for (Role role = 0; role < ROLE_COUNT; role++) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        EACH (const guint, column, roles->of[role])
            list_add(names, column_name(log, *column));
        if (names->len > 0)
            g_string_append_printf(text, "%s%s: %s", text->len > 0 ? "; " : "", role_word(role),
                                   LIST(names, 4));
    }
    if (roles->trial_suffix)
        g_string_append_printf(text, "; trial: after the id's last %s", Q(roles->trial_suffix));
    return text->str;
}

bool split_trial_suffix(const char *suffix, Slice *id, Slice *trial)
{
    size_t size = strlen(suffix);
    for (size_t end = id->size; end > size; end--) {
        if (id->data[end - size] == *suffix && memcmp(id->data + end - size, suffix, size) == 0) {
            *trial = slice_from(*id, end);
            id->size = end - size;
            return true;
        }
    }
    return false;
}

VerdictCensus column_census(const Roles *roles, const Log *log, guint column)
{
    const guint enough = 200;
    VerdictCensus census = {0};
    const GPtrArray *values = preview_values(log, column, enough);
    for (guint i = 0; i < values->len; i++) {
        Slice value = slice_of(values->pdata[i]);
        if (list_open(value, &value))
            value = list_next(&value);
        census.of[verdict_read(&roles->rules, value)]++;
    }
    return census;
}

bool column_holds_verdicts(const Roles *roles, const Log *log, guint column)
{
    VerdictCensus census = column_census(roles, log, column);
    const guint *counts = census.of;
    if (roles->rules.pass_values->len > 0)
        return counts[READS_PASS] > 0;
    guint clear = counts[READS_PASS] + counts[READS_FAIL] + counts[READS_PARTIAL];
    return clear > 0 && clear >= counts[READS_UNKNOWN] && counts[READS_ABOVE_ONE] == 0;
}

Phrase roles_flags_with(const Roles *roles, const Log *log, Role role, guint column)
{
    g_autoptr(GString) flags = g_string_new(NULL);
    for (guint i = 0; i <= roles->of[role]->len; i++) {
        guint next = i < roles->of[role]->len ? g_array_index(roles->of[role], guint, i) : column;
        g_autofree char *name = shell_word(column_name(log, next));
        if (next == column || !read_options_choose(log->options, role))
            g_string_append_printf(flags, "%s--col %s=%s", flags->len > 0 ? " " : "",
                                   role_word(role), name);
    }
    return phrase_quote_text(flags->str);
}
