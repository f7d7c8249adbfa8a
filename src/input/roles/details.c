/* The columns of the quantities, and those of --unscored-if. */
#include "input/formats/field.h"
#include "input/formats/list.h"
#include "input/formats/preview.h"
#include "input/formats/records.h"
#include "input/limits.h"
#include "input/roles/detect.h"
#include "input/roles/free.h"

/* `1.5 s` is meant as a number, and earns a note where words earn none. */
static bool is_no_number(Slice field)
{
    if (list_open(field, &field))
        field = list_next(&field);
    if (field.size > 0 && g_ascii_isdigit(*field.data))
        return false;
    return !field_measure(field, true, &(Amount){0}) && !verdict_is_unscored(field);
}

static bool is_switched_off(const Roles *roles, Role role)
{
    return roles->given[role] && roles->of[role]->len == 0;
}

/* One that is empty so far counts too: nothing may have failed yet, or in this shard. */
static void detect(Roles *roles, const Log *log)
{
    Role reason = ROLE_OF(QUANTITY_REASON);
    Role measure = ROLE_OF(QUANTITY_MEASURE);
    guint best = best_free(roles, log, NAME_REASON);
    best = best == NO_COLUMN ? column_best(log, NAME_REASON) : best;
    if (!roles->given[reason] && !roles_uses(roles, best))
        roles_assign(roles, reason, best);
    for (guint column = 0; column < log->columns->len && !is_switched_off(roles, measure); column++)
        if (is_free(roles, log, column, NAME_MEASURE) &&
            column_named(log, column_name(log, column)) == column &&
            roles->of[measure]->len < MOST_DETAIL_COLUMNS - QUANTITY_COUNT &&
            (preview_is_empty(log, column) || !preview_all(log, column, is_no_number)))
            roles_assign(roles, measure, column);
}

bool detect_details(Roles *roles, const Log *log, GError **error)
{
    guint chosen[QUANTITY_COUNT];
    for (QuantityId id = 0; id < QUANTITY_COUNT; id++)
        chosen[id] =
            read_options_choose(log->options, ROLE_OF(id)) ? roles->of[ROLE_OF(id)]->len : 0;
    if (roles->shape == SHAPE_SAMPLES)
        detect(roles, log);
    for (QuantityId id = 0; id < QUANTITY_COUNT; id++) {
        const GArray *columns = roles->of[ROLE_OF(id)];
        if (roles->shape == SHAPE_COUNTS && quantities[id].among == AMONG_SCORED &&
            columns->len > 0)
            return log_fail(log, error, ERROR_IO,
                            "holds counts, but `--col %s=` needs a row or a list item for each "
                            "sample; pass the log of the samples",
                            quantities[id].role);
        for (guint i = 0; i < columns->len; i++) {
            DetailColumn column = {g_array_index(columns, guint, i), id, i < chosen[id]};
            if (id != QUANTITY_MEASURE || column.column != roles_column(roles, ROLE_COST))
                g_array_append_val(roles->details, column);
        }
    }
    return roles->details->len <= MOST_DETAIL_COLUMNS ||
           log_fail(log, error, ERROR_IO,
                    "is to give more than %d measures, the limit; ask for fewer",
                    MOST_DETAIL_COLUMNS - QUANTITY_COUNT);
}

/* JSON may have a key for errors only where there is one. */
bool attach_unscored_rules(Roles *roles, Log *log, GError **error)
{
    EACH (const UnscoredRule, rule, log->options->unscored_rules) {
        if (log->is_stored) {
            notes_add(log->notes, NOTE_WHERE_IGNORED,
                      "%s holds stored counts, so `--unscored-if` does not apply to it. Pass it "
                      "when you tally the logs.",
                      Q(log->shown));
            return true;
        }
        guint column = column_named_like(log, rule->column);
        if (column == NO_COLUMN && !log->is_json)
            return log_fail(log, error, ERROR_IO,
                            "has no column %s, which `--unscored-if` names; its columns are %s",
                            Q(rule->column), column_names(log).text);
        if (column == NO_COLUMN && !log->is_single)
            notes_add(log->notes, NOTE_UNUSED_FLAG,
                      "The first rows of %s have no key %s, which `--unscored-if` names. Check its "
                      "spelling.",
                      Q(log->shown), Q(rule->column));
        if (column == NO_COLUMN &&
            !log_add_column(log, rule->column, strchr(rule->column, '.') != NULL, error))
            return false;
        UnscoredColumn attached = {column_named_like(log, rule->column), rule->pattern};
        g_array_append_val(roles->unscored_if, attached);
        column_want(log, attached.column);
    }
    return true;
}
