#include "input/plan.h"

#include "input/harness/harness.h"
#include "input/limits.h"
#include "input/preview.h"

void plan_assign(Plan *plan, Role role, guint column)
{
    if (column != NO_COLUMN)
        g_array_append_val(plan->of[role], column);
}

bool plan_uses(const Plan *plan, guint column)
{
    for (int role = 0; role < ROLE_COUNT; role++)
        EACH (const guint, used, plan->of[role])
            if (*used == column)
                return true;
    return false;
}

static bool take_choices(Plan *plan, const Table *table, Role first, Role last, GError **error)
{
    EACH (const RoleChoice, choice, table->options->choices) {
        if (choice->role != ROLE_RUN && choice->role != ROLE_DATASET &&
            (choice->role < first || choice->role > last))
            continue;
        guint column = *choice->column ? table_find_like(table, choice->column) : NO_COLUMN;
        if (*choice->column && column == NO_COLUMN)
            return table_fail(table, error, ERROR_NOT_A_LOG,
                              "has no column %s, which `--col %s=` names; its columns are %s",
                              Q(choice->column), role_words[choice->role], table_names(table).text);
        plan->given[choice->role] = true;
        plan_assign(plan, choice->role, column);
    }
    return true;
}

static void take_presets(Plan *plan, const Table *table)
{
    EACH (const RoleChoice, preset, table->presets) {
        guint column = *preset->column ? table_find(table, preset->column) : NO_COLUMN;
        if (read_options_choose(table->options, preset->role) ||
            (*preset->column && column == NO_COLUMN))
            continue;
        plan->given[preset->role] = true;
        plan_assign(plan, preset->role, column);
    }
}

static void take_stored_layout(Plan *plan)
{
    static const Role roles[] = {ROLE_RUN, ROLE_DATASET, ROLE_GROUP, ROLE_PROBLEM, ROLE_N, ROLE_C};
    for (guint i = 0; i < G_N_ELEMENTS(roles); i++)
        plan_assign(plan, roles[i], i);
    plan_assign(plan, ROLE_COST, STORED_UNSCORED + 1);
    plan->shape = SHAPE_STORED;
    plan->trial_suffix = NULL;
}

Plan *plan_new(Table *table, Role first, Role last, GError **error)
{
    const ReadOptions *options = table->options;
    Plan *plan = ARENA_NEW(table->arena, Plan, 1);
    for (int role = 0; role < ROLE_COUNT; role++)
        plan->of[role] = arena_array(table->arena, sizeof(guint));
    plan->key = arena_array(table->arena, sizeof(guint));
    plan->watches = arena_array(table->arena, sizeof(Watch));
    plan->rivals = arena_array(table->arena, sizeof(guint));
    plan->outcome_values = arena_list(table->arena);
    plan->numbered_run = NO_COLUMN;
    plan->trial_suffix = options->trial_suffix;
    plan->rules = (VerdictRules){options->pass_values, options->threshold, table->decimal_comma,
                                 table->harness ? table->harness->words : (Vocabulary){0}};
    if (table->is_stored) {
        take_stored_layout(plan);
        return plan;
    }
    if (!take_choices(plan, table, first, last, error))
        return NULL;
    take_presets(plan, table);
    return plan;
}

static bool check_twins(const Plan *plan, const Table *table, GError **error)
{
    for (guint column = 0; column < table->columns->len; column++) {
        guint first = table_find(table, table_name(table, column));
        if (first != column && plan_uses(plan, first) && !preview_are_equal(table, first, column))
            return table_fail(table, error, ERROR_IO,
                              "has two columns named %s, which differ; rename or remove one",
                              Q(table_name(table, column)));
    }
    return true;
}

static void assemble_key(Plan *plan)
{
    static const Role roles[] = {ROLE_RUN, ROLE_DATASET, ROLE_PROBLEM};
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++)
        g_array_append_vals(plan->key, plan->of[roles[i]]->data, plan->of[roles[i]]->len);
}

static bool check_by_record(const Plan *plan, const Table *table, GError **error)
{
    Slice id = preview_field(table, 0, plan_column(plan, ROLE_PROBLEM));
    return !table->is_json || table->preview->len > 1 ||
           !(slice_starts(id, "[") || slice_starts(id, "{")) ||
           table_fail(table, error, ERROR_IO,
                      "holds whole columns where a log has a record for each sample; from pandas, "
                      "write it with `to_json(orient=\"records\")`");
}

static bool detect(Plan *plan, const Table *table, GError **error)
{
    roles_find_key(plan, table);
    if (!check_by_record(plan, table, error))
        return false;
    assemble_key(plan);
    const guint *problems = roles_number_problems(plan, table);
    roles_find_rest(plan, table, problems);
    if (!roles_find_counts(plan, table, problems, error))
        return false;
    bool samples = plan->shape == SHAPE_SAMPLES;
    if (samples && !plan->given[ROLE_OUTCOME] &&
        (!roles_find_series(plan, table, error) || !roles_find_outcome(plan, table, error)))
        return false;
    if (plan->of[ROLE_PROBLEM]->len == 0 || (samples && plan->of[ROLE_OUTCOME]->len == 0))
        return roles_fail_missing(plan, table, error);
    if (samples)
        plan->outcome_values = preview_values(table, plan_column(plan, ROLE_OUTCOME), 12);
    return check_twins(plan, table, error);
}

/* The names that would have changed a role, had the preview held them. */
static unsigned minded_classes(const Plan *plan, const Table *table)
{
    static const struct {
        Role role;
        unsigned classes;
    } minded[] = {{ROLE_OUTCOME, 1U << NAME_OUTCOME | 1U << NAME_OUTCOME_SUFFIX |
                                     1U << NAME_SERIES | 1U << NAME_C},
                  {ROLE_TRIAL, 1U << NAME_TRIAL},
                  {ROLE_RUN, 1U << NAME_RUN | 1U << NAME_SETTING},
                  {ROLE_DATASET, 1U << NAME_DATASET}};
    unsigned classes = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(minded); i++)
        if (!plan->given[minded[i].role] && table->is_json)
            classes |= minded[i].classes;
    guint outcome = plan_column(plan, ROLE_OUTCOME);
    if ((classes >> NAME_OUTCOME & 1) && outcome != NO_COLUMN &&
        !table_column_is(table, outcome, NAME_OUTCOME))
        classes |= 1U << NAME_NUMERIC_OUTCOME;
    return classes;
}

void plan_want_columns(const Plan *plan, Table *table)
{
    for (int role = 0; role < ROLE_COUNT; role++)
        EACH (const guint, column, plan->of[role])
            table_want(table, *column);
    EACH (const guint, rival, plan->rivals)
        table_want(table, *rival);
    EACH (const Watch, watch, plan->watches)
        table_want(table, watch->column);
    if (plan->shape == SHAPE_STORED) {
        table_want(table, STORED_UNSCORED);
        table_want(table, STORED_FLAGS);
    }
}

Plan *plan_settle(Table *table, GError **error)
{

    Plan *plan = plan_new(table, ROLE_PROBLEM, ROLE_COST, error);
    if (!plan || (!table->is_stored && !detect(plan, table, error)))
        return NULL;
    if (table->is_stored)
        assemble_key(plan);
    Watch group = {plan_column(plan, ROLE_GROUP), WATCH_GROUP};
    if (group.column != NO_COLUMN)
        g_array_prepend_val(plan->watches, group);
    if (plan->key->len + plan->watches->len > MOST_KEY_COLUMNS) {
        table_fail(table, error, ERROR_IO,
                   "more than %d columns describe a problem; keep only those that are needed",
                   MOST_KEY_COLUMNS);
        return NULL;
    }
    table->minded_classes = minded_classes(plan, table);
    plan_want_columns(plan, table);
    return plan;
}

const char *plan_describe(const Plan *plan, const Table *table, Arena *arena)
{
    if (plan->shape == SHAPE_STORED)
        return "stored counts";
    GString *text = arena_string(arena);
    for (int role = 0; role < ROLE_COUNT; role++) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        EACH (const guint, column, plan->of[role])
            g_ptr_array_add(names, (char *)table_name(table, *column));
        if (names->len > 0)
            g_string_append_printf(text, "%s%s: %s", text->len > 0 ? "; " : "", role_words[role],
                                   LIST(names, 4));
    }
    if (plan->trial_suffix)
        g_string_append_printf(text, "; trial: after the id's last %s", Q(plan->trial_suffix));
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
