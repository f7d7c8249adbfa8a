/* Detecting the shapes with a row a problem: counts, and a column a trial. */
#include "input/field.h"
#include "input/plan.h"
#include "input/preview.h"

/* The first free column of a class. Fails where another differs from it. */
static bool find_only(const Plan *plan, const Table *table, Role role, NameClass kind, guint *found,
                      GError **error)
{
    *found = plan_column(plan, role);
    for (guint column = 0; column < table->columns->len && !plan->given[role]; column++) {
        if (!table_column_is(table, column, kind) || plan_uses(plan, column))
            continue;
        if (*found != NO_COLUMN && !preview_are_equal(table, *found, column))
            return table_fail(
                table, error, ERROR_IO,
                "both %s and %s could be %s, and they differ; choose one with `--col %s=`",
                Q(table_name(table, *found)), Q(table_name(table, column)), role_words[role],
                role_words[role]);
        *found = MIN(*found, column);
    }
    return true;
}

/* The largest value of a column of whole numbers, or -1 for any other column. */
static int64_t largest_whole(const Table *table, guint column)
{
    int64_t largest = -1;
    for (guint row = 0; row < table->preview->len && column != NO_COLUMN; row++) {
        uint64_t value;
        Slice field = preview_field(table, row, column);
        if (field_whole(field, &value))
            largest = MAX(largest, (int64_t)value);
        else if (field.size > 0)
            return -1;
    }
    return largest;
}

/* Beside an n, `correct` may be c or a verdict. */
static bool find_disguised_c(const Plan *plan, const Table *table, guint n, guint *c,
                             GError **error)
{
    guint column = table_best(table, NAME_MAYBE_COUNT);
    int64_t largest = largest_whole(table, column);
    if (largest > 1 || (largest >= 0 && plan->given[ROLE_N]))
        *c = column;
    else if (largest >= 0 && largest_whole(table, n) > 1)
        return table_fail(
            table, error, ERROR_IO,
            "%s holds only 0 and 1 beside %s, so it may count passes or be a verdict; "
            "say which with %s or %s",
            Q(table_name(table, column)), Q(table_name(table, n)),
            FLAG("--col c=", table_name(table, column)),
            FLAG("--col outcome=", table_name(table, column)));
    return true;
}

bool roles_find_counts(Plan *plan, const Table *table, const guint *problems, GError **error)
{
    bool asked = plan->of[ROLE_N]->len > 0 || plan->of[ROLE_C]->len > 0;
    bool has_c = table_best(table, NAME_C) != NO_COLUMN;
    bool each_once = !preview_repeats(table, problems);
    bool has_trial = plan->of[ROLE_TRIAL]->len > 0 || plan->trial_suffix;
    if (!asked &&
        (plan->of[ROLE_OUTCOME]->len > 0 || has_trial || table_best(table, NAME_N) == NO_COLUMN ||
         (!has_c && (!each_once || largest_whole(table, table_best(table, NAME_MAYBE_COUNT)) < 0))))
        return true;
    guint n;
    guint c;
    if (!find_only(plan, table, ROLE_N, NAME_N, &n, error) ||
        !find_only(plan, table, ROLE_C, NAME_C, &c, error))
        return false;
    if (n != NO_COLUMN && c == NO_COLUMN && !plan->given[ROLE_C] &&
        !find_disguised_c(plan, table, n, &c, error))
        return false;
    if (n == NO_COLUMN || c == NO_COLUMN)
        return !asked ||
               table_fail(table, error, ERROR_IO,
                          "counts need both n and c; name the other with `--col %s=`, from %s",
                          n == NO_COLUMN ? "n" : "c", table_names(table).text);
    static const Role replaced[] = {ROLE_N, ROLE_C, ROLE_TRIAL, ROLE_OUTCOME};
    for (size_t i = 0; i < G_N_ELEMENTS(replaced); i++)
        g_array_set_size(plan->of[replaced[i]], 0);
    plan_assign(plan, ROLE_N, n);
    plan_assign(plan, ROLE_C, c);
    plan->numbered_run = NO_COLUMN;
    plan->shape = SHAPE_COUNTS;
    return true;
}

/* Columns whose names are alike but for a number. */
typedef struct {
    SeriesName name;
    GArray *columns;
    uint64_t lowest, highest;
} Series;

static GArray *gather_series(const Plan *plan, const Table *table)
{
    GArray *all = arena_array(table->arena, sizeof(Series));
    for (guint column = 0; column < table->columns->len; column++) {
        SeriesName name = name_series(table_name(table, column));
        if (name.kind == SERIES_NONE || plan_uses(plan, column))
            continue;
        Series *own = NULL;
        EACH (Series, series, all)
            own = strcmp(series->name.stem, name.stem) == 0 ? series : own;
        if (!own) {
            Series added = {name, arena_array(table->arena, sizeof(guint)), name.number,
                            name.number};
            own = &g_array_index(g_array_append_val(all, added), Series, all->len - 1);
        }
        own->lowest = MIN(own->lowest, name.number);
        own->highest = MAX(own->highest, name.number);
        g_array_append_val(own->columns, column);
    }
    return all;
}

static bool has_outcome_name(const Table *table)
{
    const unsigned outcomes =
        1U << NAME_OUTCOME | 1U << NAME_OUTCOME_SUFFIX | 1U << NAME_WEAK_OUTCOME;
    EACH (const Column, column, table->columns)
        if ((column->classes & outcomes) != 0 && name_series(column->name).kind == SERIES_NONE)
            return true;
    return false;
}

/* Without a word such as "trial" in its name a series may be anything (gpt3, gpt4; pass_1, pass_5),
 * so it must count up from 0 or 1, and be the only outcome in sight. */
static bool holds_trials(const Series *series, const Plan *plan, const Table *table)
{
    bool counts_up =
        series->lowest <= 1 && series->highest - series->lowest + 1 == series->columns->len;
    if (series->columns->len < 2 ||
        (series->name.kind == SERIES_OTHER && (!counts_up || has_outcome_name(table))))
        return false;
    EACH (const guint, column, series->columns)
        if (roles_reads_as_verdicts(plan, table, *column))
            return true;
    return false;
}

static const char *first_name(const Table *table, const Series *series)
{
    return table_name(table, g_array_index(series->columns, guint, 0));
}

bool roles_find_series(Plan *plan, const Table *table, GError **error)
{
    if (plan->of[ROLE_TRIAL]->len > 0)
        return true;
    const Series *best = NULL;
    const Series *tied = NULL;
    const GArray *all = gather_series(plan, table);
    EACH (const Series, series, all) {
        if ((best && series->name.kind < best->name.kind) || !holds_trials(series, plan, table))
            continue;
        tied = best && series->name.kind == best->name.kind ? best : NULL;
        best = series;
    }
    if (tied)
        return table_fail(
            table, error, ERROR_IO,
            "the columns like %s and those like %s could both be the trials; name each "
            "trial's column with its own `--col outcome=`",
            Q(first_name(table, tied)), Q(first_name(table, best)));
    if (!best)
        return true;
    g_array_append_vals(plan->of[ROLE_OUTCOME], best->columns->data, best->columns->len);
    if (best->name.kind == SERIES_OTHER)
        notes_add(table->notes, "weak_outcome",
                  "In %s, the %u columns like %s were read as a trial each. If they are something "
                  "else, name the outcome with `--col outcome=`.",
                  Q(table->shown), best->columns->len, Q(first_name(table, best)));
    return true;
}
