/* Detecting the columns that say whose sample a row is: run, dataset, problem, trial and group. */
#include "input/formats/field.h"
#include "input/formats/preview.h"
#include "input/roles/detect.h"
#include "input/roles/free.h"

/* A column named `sample` or `attempt` may hold the completion itself, and `task` the prompt. */
static bool is_short_label(Slice field)
{
    return field.size <= 100 && slice_find(field, '\n') == field.size;
}

static bool is_trial_label(Slice field)
{
    size_t space = slice_find(field, ' ');
    return is_short_label(field) &&
           (space == field.size || is_small_whole_number(slice_from(field, space + 1)));
}

static void detect_role(Roles *roles, const Log *log, Role role, NameClass kind)
{
    if (!roles->given[role] && roles->of[role]->len == 0)
        roles_assign(roles, role, best_free(roles, log, kind));
}

/* Beside another trial column, and with no better id than `id`, sample_id is the problem. */
static guint sample_id_as_problem(const Roles *roles, const Log *log)
{
    guint sample_id = column_named_like(log, "sample_id");
    guint best = best_free(roles, log, NAME_PROBLEM);
    if (sample_id == NO_COLUMN || roles_uses(roles, sample_id) ||
        (best != NO_COLUMN && !names_match(column_name(log, best), "id")))
        return NO_COLUMN;
    bool other_trial = roles->of[ROLE_TRIAL]->len > 0;
    for (guint column = 0; column < log->columns->len; column++) {
        bool constant = column_is(log, column, NAME_TRIAL_IF_VARIES) && best != NO_COLUMN &&
                        preview_values(log, column, 2)->len < 2;
        other_trial |=
            column != sample_id && !constant &&
            (is_free(roles, log, column, NAME_TRIAL) || counts_trials(roles, log, column));
    }
    return other_trial ? sample_id : NO_COLUMN;
}

static guint task_as_dataset(const Roles *roles, const Log *log)
{
    guint task = best_free(roles, log, NAME_TASK);
    guint problem = roles_column(roles, ROLE_PROBLEM);
    if (task == NO_COLUMN || problem == NO_COLUMN)
        return NO_COLUMN;
    if (preview_varies_within(log, preview_classes(log, roles->of[ROLE_PROBLEM], NULL), task))
        return task;
    guint tasks = preview_values(log, task, G_MAXUINT)->len;
    return preview_values(log, problem, tasks + 1)->len > tasks &&
                   preview_all(log, task, is_short_label)
               ? task
               : NO_COLUMN;
}

void detect_key(Roles *roles, const Log *log)
{
    if (!roles->given[ROLE_PROBLEM])
        roles_assign(roles, ROLE_PROBLEM, sample_id_as_problem(roles, log));
    detect_role(roles, log, ROLE_PROBLEM, NAME_PROBLEM);
    detect_role(roles, log, ROLE_RUN, NAME_RUN);
    detect_role(roles, log, ROLE_DATASET, NAME_DATASET);
    if (!roles->given[ROLE_PROBLEM] && !log->harness && roles->of[ROLE_PROBLEM]->len > 0)
        correct_problem(roles, log);
    else if (!roles->given[ROLE_PROBLEM] && roles->of[ROLE_PROBLEM]->len == 0 &&
             log_may_use_more_names(log))
        detect_further_problem(roles, log);
    if (!roles->given[ROLE_DATASET] && roles->of[ROLE_DATASET]->len == 0)
        roles_assign(roles, ROLE_DATASET, task_as_dataset(roles, log));
}

static Slice without_trial_suffix(const Log *log, Slice id)
{
    Slice trial;
    split_trial_suffix(log->options->trial_suffix, &id, &trial);
    return id;
}

const guint *number_problems(const Roles *roles, const Log *log)
{
    return preview_classes(log, roles->key, roles->trial_suffix ? without_trial_suffix : NULL);
}

static void watch(Roles *roles, guint column, WatchKind kind)
{
    Watch added = {column, kind};
    g_array_append_val(roles->watches, added);
}

static void consider_trial(Roles *roles, const Log *log, const guint *problems, guint column)
{
    if (counts_trials(roles, log, column)) {
        roles->numbered_run = column;
        roles_assign(roles, ROLE_TRIAL, column);
    } else if (is_free(roles, log, column, NAME_TRIAL_IF_VARIES) &&
               !preview_varies_within(log, problems, column)) {
        /* Under --duplicates, trial 0 of one file's seed must not replace that of another's. */
        bool may_differ_by_file =
            log->options->duplicates != DUPLICATES_CHECK && roles->of[ROLE_TRIAL]->len > 0;
        if (may_differ_by_file)
            g_array_prepend_val(roles->of[ROLE_TRIAL], column);
        else
            watch(roles, column, WATCH_TRIAL);
    } else if (is_free(roles, log, column, NAME_TRIAL_IF_VARIES) &&
               preview_all(log, column, is_trial_label)) {
        g_array_prepend_val(roles->of[ROLE_TRIAL], column);
    } else if (is_free(roles, log, column, NAME_TRIAL) &&
               preview_all(log, column, is_trial_label)) {
        roles_assign(roles, ROLE_TRIAL, column);
    }
}

static void consider_watching(Roles *roles, const Log *log, guint column)
{
    bool run_chosen = read_options_choose(log->options, ROLE_RUN);
    bool awaited = (is_free(roles, log, column, NAME_RUN) && !roles->given[ROLE_RUN] &&
                    roles->of[ROLE_RUN]->len == 0) ||
                   (is_free(roles, log, column, NAME_DATASET) && !roles->given[ROLE_DATASET] &&
                    roles->of[ROLE_DATASET]->len == 0);
    if (awaited && preview_is_empty(log, column))
        watch(roles, column, WATCH_EMPTY);
    else if (is_free(roles, log, column, NAME_RUN) || is_free(roles, log, column, NAME_SETTING))
        watch(roles, column, run_chosen ? WATCH_POOLED : WATCH_CONFIGURATION);
    else if (!roles->given[ROLE_DATASET] && preview_all(log, column, is_short_label) &&
             (is_free(roles, log, column, NAME_DATASET) || is_free(roles, log, column, NAME_TASK)))
        watch(roles, column, WATCH_DATASET);
}

void detect_rest(Roles *roles, const Log *log, const guint *problems)
{
    /* Seeds and epochs come second, since what they are depends on the other trial columns. */
    for (int seeds = 0; seeds <= 1 && !roles->given[ROLE_TRIAL]; seeds++)
        for (guint column = 0; column < log->columns->len; column++)
            if (column_is(log, column, NAME_TRIAL_IF_VARIES) == seeds)
                consider_trial(roles, log, problems, column);

    detect_role(roles, log, ROLE_GROUP, NAME_GROUP);
    detect_role(roles, log, ROLE_COST, NAME_COST);
    for (guint column = 0; column < log->columns->len; column++)
        consider_watching(roles, log, column);
}
