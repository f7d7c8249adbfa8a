/* From tallies to results: the way into the analysis layer. Results live in the arena given. */
#ifndef PASSGAP_ANALYSIS_ANALYSIS_H
#define PASSGAP_ANALYSIS_ANALYSIS_H

#include "analysis/rule.h"
#include "model/rankings.h"
#include "model/results.h"

typedef struct {
    GArray *ks;     /* of uint64_t; empty for the defaults */
    uint64_t max_k; /* 0 without a limit */
    double confidence, alpha;
    double target; /* 0 without one */
    uint64_t min_samples;
    bool drop_unscored;
    GArray *taus;  /* of double */
    GArray *rates; /* of double, for what-if curves */
    GArray *rules; /* of Rule */
} AnalysisOptions;

typedef struct {
    const Tally *tally;        /* NULL without a baseline */
    const Run *only;           /* where the baseline is one of the runs: that one */
    const char *label;         /* the history label or path that it came from, or NULL */
    const HistoryEntry *entry; /* for `previous` */
    bool awaited;              /* `previous`, while the history has no good entry */
} Baseline;

typedef struct {
    const Tally *tally; /* NULL without logs */
    Baseline baseline;
    const GArray *history; /* of HistoryEntry, or NULL */
    const char *label;     /* of this report in the history; NULL where it is only read */
} Subject;

AnalysisOptions analysis_options_default(Arena *arena);

Results *analyse(const Subject *subject, const AnalysisOptions *options, Arena *arena, Notes *notes,
                 GError **error);
Results *analyse_rankings(const Rankings *rankings, const AnalysisOptions *options, Arena *arena,
                          Notes *notes);

/* counts.n is 0 for a what-if at `rate`. The arguments must be in range. */
Calculation calculate(passgap_counts counts, double rate, uint64_t k);

/* What `--baseline previous` means for a report with this label, which may be NULL. */
Baseline baseline_previous(const GArray *history, const char *label, Notes *notes);

#endif
