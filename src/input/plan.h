/* Which column takes which role in a log of samples, and what every row is checked for. */
#ifndef PASSGAP_INPUT_PLAN_H
#define PASSGAP_INPUT_PLAN_H

#include "input/table.h"
#include "input/verdict.h"

typedef enum { SHAPE_SAMPLES, SHAPE_COUNTS, SHAPE_STORED } LogShape;

/* The columns of counts.csv that have no role. */
enum { STORED_UNSCORED = 6, STORED_FLAGS = 8 };

/* Why a column must not vary within a problem. */
typedef enum {
    WATCH_GROUP,
    WATCH_CONFIGURATION, /* a second run-like column, or temperature */
    WATCH_POOLED,        /* the same, where --col has settled the run */
    WATCH_DATASET,
    WATCH_EMPTY, /* a run or dataset column that the preview showed to be empty, and must stay so */
    WATCH_TRIAL  /* a seed that the preview showed to be constant */
} WatchKind;

typedef struct {
    guint column;
    WatchKind kind;

} Watch;

typedef struct {
    LogShape shape;
    GArray *of[ROLE_COUNT]; /* of guint */
    bool given[ROLE_COUNT]; /* by --col or a harness, so not to be detected */
    GArray *key;            /* of guint: the run's columns, the dataset's, then the problem's */
    GArray *watches;        /* of Watch; the group comes first */
    GArray *rivals;         /* of guint: outcome columns that must agree with the chosen one */
    guint numbered_run;     /* a `run` column that serves as the trial, or NO_COLUMN */
    VerdictRules rules;
    const char *trial_suffix;
    GPtrArray *outcome_values; /* seen in the preview, for messages */
} Plan;

/* Lives in the table's arena. NULL with a located error. */
Plan *plan_settle(Table *table, GError **error);

/* A plan that holds only what --col and the harness give, for roles from `first` to `last`. */
Plan *plan_new(Table *table, Role first, Role last, GError **error);

/* Asks the table for the plan's columns. */
void plan_want_columns(const Plan *plan, Table *table);

/* The roles as prose, in `arena`. */
const char *plan_describe(const Plan *plan, const Table *table, Arena *arena);

/* `column` may be NO_COLUMN, which assigns nothing. */
void plan_assign(Plan *plan, Role role, guint column);
bool plan_uses(const Plan *plan, guint column);

static inline guint plan_column(const Plan *plan, Role role)
{
    return plan->of[role]->len > 0 ? g_array_index(plan->of[role], guint, 0) : NO_COLUMN;
}

/* Splits an id at its last `suffix`. False, with the id untouched, where there is none. */
bool split_trial_suffix(const char *suffix, Slice *id, Slice *trial);

/* The detectors, in the order in which they run. `problems` numbers the preview's rows by key. */
void roles_find_key(Plan *plan, const Table *table);
const guint *roles_number_problems(const Plan *plan, const Table *table);
void roles_find_rest(Plan *plan, const Table *table, const guint *problems);
bool roles_find_counts(Plan *plan, const Table *table, const guint *problems, GError **error);
bool roles_find_series(Plan *plan, const Table *table, GError **error);
bool roles_find_outcome(Plan *plan, const Table *table, GError **error);

/* Whether a column's values are, for the most part, verdicts. */
bool roles_reads_as_verdicts(const Plan *plan, const Table *table, guint column);

/* The error for a plan without a problem or an outcome, with the columns that would fit. */
bool roles_fail_missing(const Plan *plan, const Table *table, GError **error);

#endif
