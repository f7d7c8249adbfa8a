/* The message for a log in which no problem or no outcome was found. */
#include "input/plan.h"
#include "input/preview.h"

static bool could_be_problem(const Plan *plan, const Table *table, guint column)
{
    guint rows = (guint)MIN(table->preview->len, table->options->pacing.full_rows);
    for (guint row = 0; row < rows; row++) {
        Slice field = preview_field(table, row, column);
        if (field.size == 0 || field.size >= GLIMPSE_BYTES || strchr("{[", field.data[0]))
            return false;
    }
    return !roles_reads_as_verdicts(plan, table, column);
}

static void explain(GString *text, const Plan *plan, const Table *table, Role role,
                    bool (*fits)(const Plan *, const Table *, guint))
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint column = 0; column < table->columns->len; column++)
        if (!plan_uses(plan, column) && *table_name(table, column) && fits(plan, table, column))
            g_ptr_array_add(names, (char *)table_name(table, column));
    g_autofree char *flag = g_strdup_printf("--col %s=", role_words[role]);
    if (names->len > 0)
        g_string_append_printf(text, " For the %s, the values of %s would fit: pass, say, %s.",
                               role_words[role], LIST(names, 8),
                               FLAG(flag, names->pdata[role == ROLE_OUTCOME ? names->len - 1 : 0]));
    else
        g_string_append_printf(text, " Name the %s with `%sNAME`%s.", role_words[role], flag,
                               table->is_json ? ", where NAME may be a dotted path" : "");
}

bool roles_fail_missing(const Plan *plan, const Table *table, GError **error)
{
    bool no_problem = plan->of[ROLE_PROBLEM]->len == 0;
    bool no_outcome = plan->of[ROLE_OUTCOME]->len == 0 && plan->shape == SHAPE_SAMPLES;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "found no %s column among %s.",
                    !no_outcome  ? "problem"
                    : no_problem ? "problem and no outcome"
                                 : "outcome",
                    table_names(table).text);
    if (no_problem)
        explain(text, plan, table, ROLE_PROBLEM, could_be_problem);
    if (no_outcome)
        explain(text, plan, table, ROLE_OUTCOME, roles_reads_as_verdicts);
    guint n = table_best(table, NAME_N);
    guint c = table_best(table, NAME_C);
    if (no_outcome && (n != NO_COLUMN || c != NO_COLUMN))
        g_string_append_printf(text, " For a table of counts, pass %s and %s.",
                               FLAG("--col n=", n == NO_COLUMN ? "NAME" : table_name(table, n)),
                               FLAG("--col c=", c == NO_COLUMN ? "NAME" : table_name(table, c)));
    if (table->is_json && table->preview->len == 1 && no_problem)
        g_string_append(text,
                        " If the records lie under one key, pipe them in: `jq .KEY log.json`.");
    return table_fail(table, error, ERROR_NOT_A_LOG, "%s", text->str);
}
