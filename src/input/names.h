/* The closed list of column names that passgap knows. What is detected once must be detected for
 * ever, so a name is never taken out. Case, spaces, _ and - do not count. */
#ifndef PASSGAP_INPUT_NAMES_H
#define PASSGAP_INPUT_NAMES_H

#include "input/options.h"

typedef enum {
    NAME_PROBLEM,
    NAME_ID,          /* further names of a problem, below those: item_id, _ng_task_index, idx */
    NAME_LAST_RESORT, /* and where a record has nothing better: name, prompt */
    NAME_TRIAL_ID,    /* rollout_id, trial_index, rep */
    NAME_SPLIT,       /* often names a configuration: method, arm, step */
    NAME_OUTCOME,
    NAME_OUTCOME_SUFFIX, /* *_passed, *_correct, *_success */
    NAME_MORE_OUTCOME,   /* below those, and only where they hold verdicts: solved, acc */
    NAME_VERDICTS,       /* may list them: trial_rewards */
    NAME_WEAK_OUTCOME,
    NAME_NUMERIC_OUTCOME, /* the weak names that hold numbers */
    NAME_MAYBE_COUNT,     /* outcome names that are c beside an n */
    NAME_TRIAL,
    NAME_TRIAL_IF_VARIES,
    NAME_TRIAL_IF_NUMBERS,
    NAME_N,
    NAME_C,
    NAME_MORE_N, /* below those: count, n_total_attempts */
    NAME_MORE_C,

    NAME_RUN,
    NAME_SETTING, /* tells configurations apart, but names none */
    NAME_DATASET,
    NAME_TASK, /* the problem, or beside a better id the dataset */
    NAME_GROUP,
    NAME_COST,
    NAME_REASON,
    NAME_MEASURE, /* latency_s, output_tokens */
    NAME_ANSWER,  /* beside one, `label` is the gold label */
    NAME_SERIES,  /* see name_series */
    NAME_QUERY,
    NAME_ITEM,
    NAME_RANK,
    NAME_SCORE,
    NAME_RELEVANT,
    NAME_PREDICTIONS,
    NAME_CLASS_COUNT
} NameClass;

typedef uint64_t NameClasses;

#define NAME_BIT(kind) ((NameClasses)1 << (kind))
#define OUTCOME_CLASSES                                                                            \
    (NAME_BIT(NAME_OUTCOME) | NAME_BIT(NAME_OUTCOME_SUFFIX) | NAME_BIT(NAME_WEAK_OUTCOME))
#define LESSER_CLASSES                                                                             \
    (NAME_BIT(NAME_ID) | NAME_BIT(NAME_LAST_RESORT) | NAME_BIT(NAME_TRIAL_ID) |                    \
     NAME_BIT(NAME_SPLIT) | NAME_BIT(NAME_MORE_OUTCOME) | NAME_BIT(NAME_VERDICTS) |                \
     NAME_BIT(NAME_MORE_N) | NAME_BIT(NAME_MORE_C))
#define ID_CLASSES (NAME_BIT(NAME_PROBLEM) | NAME_BIT(NAME_ID))

/* 0 where the name is not of the class; otherwise higher for a name that comes first. */
unsigned name_rank(const char *name, NameClass kind);

/* Bit i is set where the name is of class i. */
NameClasses name_classes(const char *name);

bool names_match(const char *a, const char *b);

/* Whether a column is this key, or a dotted path through it. */
bool names_lead_to(const char *key, const char *column);

/* A weak id may as well name a whole job, or one attempt. */
typedef enum { ID_NONE, ID_LAST_RESORT, ID_WEAK, ID_STRONG } IdKind;

IdKind name_as_id(const char *name);

/* How far a name such as attempt2_passed speaks for a column that holds one trial. */
typedef enum {
    SERIES_NONE,
    SERIES_OTHER,      /* gpt4, trial1_cost */
    SERIES_OF_TRIALS,  /* trial_1 */
    SERIES_OF_PASSES,  /* correct_1 */
    SERIES_OF_VERDICTS /* trial1_passed */
} SeriesKind;

typedef struct {
    SeriesKind kind;
    char stem[64]; /* the name less its number */
    uint64_t number;
} SeriesName;

SeriesName name_series(const char *name);

enum { MOST_WORDS = 12, LONGEST_NAME = 63 };

typedef struct {
    char of[MOST_WORDS][LONGEST_NAME + 1];
    size_t count; /* 0 for a name that is too long */
} Words;

/* In lower case; a word ends at a separator, a capital, or where digits start or stop. */
Words name_words(const char *name);
bool words_have_any(const Words *words, const char *const *list);

/* What some word of a name suggests. */
typedef enum {
    SENSE_SAMPLES,  /* rollouts, attempts */
    SENSE_ATTEMPTS, /* those of them that cannot be different problems */
    SENSE_PARTS,    /* of one sample: tests, turns */
    SENSE_RECORDS,  /* results, rows */
    SENSE_TOTALS,   /* by_category, stats */
    SENSE_RUNS,     /* models, agents */
    SENSE_GRADING,  /* of an object that holds a verdict: evaluation, metrics */
    SENSE_PROBLEM,
    SENSE_TRIAL,
    SENSE_VERDICT,
    SENSE_FAILURE, /* where true is bad: failed, exit_code */
    SENSE_FINAL,
    SENSE_STAGE,  /* on the way to a verdict: compile, format */
    SENSE_DERIVED /* from several verdicts: delta, best */
} Sense;

bool name_is(const char *name, Sense sense);

/* As the key of a table's member: summary, _meta. */
bool name_is_summary(const char *name);

/* trial_1, seed42. */
bool name_is_numbered_trial(const char *name);

/* For the classes that have no list of whole names. */
bool name_fits_by_words(const char *name, NameClass kind);

#endif
