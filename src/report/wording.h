/* The sentences of a report, as prose in an arena. Each is empty where there is nothing to say. */
#ifndef PASSGAP_REPORT_WORDING_H
#define PASSGAP_REPORT_WORDING_H

#include "model/results.h"

extern const char *const risk_words[3];    /* by passgap_risk */
extern const char *const outcome_words[3]; /* by GateOutcome */

/* The first screen: wording_finding.c */

const char *word_finding(const Results *results, Arena *arena);
const char *word_ranked_finding(const Results *results, Arena *arena);
const char *word_verdict(const Results *results, Arena *arena);
const char *word_gate(const Gate *gate, Arena *arena);

/* The run that the sentences speak of: the one compared with a baseline, else the most reliable. */
const RunResult *leading_run(const Results *results);

/* A baseline: wording_change.c */

/* Its name, and where that does not say so, the entry or file that it came from. */
const char *word_baseline(const Comparison *comparison, Arena *arena);

/* With a space before it. */
const char *word_fallen_subsets(const Comparison *comparison, Arena *arena);

/* Did it get worse on these problems? */
const char *word_shift(const Results *results, const Comparison *comparison, Arena *arena);

/* Would the change hold on new problems? */
const char *word_outlook(const Results *results, const Comparison *comparison, Arena *arena);

const char *word_unshared(const Comparison *comparison, Arena *arena);

/* Promises: wording_production.c */

const char *word_any_promise(const RunResult *run, Arena *arena);
const char *word_all_promise(const RunResult *run, Arena *arena);
const char *word_naive(const RunResult *run, Arena *arena);
const char *word_recommendation(const passgap_production *figures, uint64_t k, Arena *arena);

/* What the run measures at k, against the target. */
const char *word_measured(const RunResult *run, uint64_t k, Arena *arena);

/* What stands between a run and the target. */
const char *word_obstacles(const Results *results, const RunResult *run, Arena *arena);

#endif
