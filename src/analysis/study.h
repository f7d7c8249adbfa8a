/* What the parts of the analysis share. */
#ifndef PASSGAP_ANALYSIS_STUDY_H
#define PASSGAP_ANALYSIS_STUDY_H

#include "analysis/analysis.h"

typedef struct {
    const AnalysisOptions *options;
    Arena *arena;
    Notes *notes;
    Results *results;
} Study;

/* A run after --unscored and --min-samples. It may have no problems left. */
typedef struct {
    const Run *run;
    const Problem **problems;
    passgap_counts *counts;
    size_t count;
    uint64_t n_min, n_max;
    uint64_t too_short, without_verdict; /* problems left out */
    uint64_t logged_samples, unscored;   /* as before --unscored drop */
    double cost;                         /* NaN where unknown */
} Scored;

/* The problems that two runs share. */
typedef struct {
    const Scored *run, *baseline;
    GPtrArray *problems;                  /* the run's */
    GArray *run_counts, *baseline_counts; /* of passgap_counts */
    GPtrArray *missing, *added;           /* of Problem */
} Pairing;

Study study_start(const AnalysisOptions *options, Arena *arena, Notes *notes);

/* For calls whose arguments were checked before, which leaves only a lack of memory. */
void must(passgap_status status);

Scored scored_new(const Study *study, const Run *run);

/* The k of a curve up to `last`: all to 256, then log-spaced, with `last` and each k shown or asked
 * for. */
Ks ks_for_curve(const Study *study, uint64_t last);
uint64_t ks_last(const Study *study, uint64_t n_min);

/* Sets the results' ks, asked_ks and headline_k, for runs whose longest curve ends at `last`. */
void ks_choose(const Study *study, uint64_t last);

/* Sorts an array of uint64_t, and drops its repeats. */
Ks ks_of(GArray *values);

Curve curve_measure(const Study *study, const passgap_counts *counts, size_t count);

RunResult run_analyse(const Study *study, const Scored *scored);
void run_note(const Study *study, const Scored *scored, const RunResult *result);

Pairing pairing_empty(Arena *arena, const Scored *run, const Scored *baseline);
void pairing_add(Pairing *pairing, const Problem *problem, passgap_counts run,
                 passgap_counts baseline);

/* With `scored_only`, problems that have an unscored sample in the run are set aside. */
Pairing pairing_new(Arena *arena, const Scored *run, const Scored *baseline, bool scored_only);
Comparison pairing_compare(const Study *study, const Pairing *pairing, const char *label);
/* The test weighs problems by their samples and pass@1 weighs them alike, so the two must agree. */
Shift comparison_shift(const Comparison *comparison, double alpha);

void comparison_set_aside_unscored(const Study *study, const Pairing *pairing,
                                   Comparison *comparison);
void comparison_break_down(const Study *study, const Pairing *pairing, const RunResult *result,
                           Comparison *comparison);

/* Of a comparison that has `scored_only`: whether most of its drop lies in the other problems. */
bool comparison_is_outage(const Comparison *comparison);

void comparison_note(const Study *study, const Comparison *comparison);

/* What a gate is asked about. `pairing` and `comparison` are NULL for a run without a baseline. */
typedef struct {
    const Scored *scored;
    const RunResult *result;
    const Pairing *pairing;
    const Comparison *comparison;
} Candidate;

Gate gate_judge(const Study *study, const Rule *rule, const Candidate *candidate);

/* The baseline for one run, which under `previous` may be an older entry. */
Baseline baseline_for_run(const Subject *subject, const char *run);

void trend_analyse(const Study *study, const Subject *subject);
void plans_analyse(const Study *study);

/* Keeps `list` at the LISTED_PROBLEMS items with the highest score; of equals, the earlier. */
typedef struct {
    size_t index[LISTED_PROBLEMS];
    double score[LISTED_PROBLEMS];
    size_t count;
    uint64_t offered;
} TopList;

void top_list_offer(TopList *list, size_t index, double score);

static inline double counts_rate(passgap_counts counts)
{
    return (double)counts.c / (double)counts.n;
}

#endif
