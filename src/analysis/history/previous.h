/* What `--baseline previous` means for each run. */
#ifndef PASSGAP_ANALYSIS_HISTORY_PREVIOUS_H
#define PASSGAP_ANALYSIS_HISTORY_PREVIOUS_H

#include "analysis/options.h"
#include "base/notes.h"

typedef struct {
    const HistoryEntry *entry; /* NULL while the history has no good one */
    const Run *run;            /* NULL where it has other runs, but no past of this one */
} Previous;

Previous previous_for(const AnalysisInput *input, const Run *run, const GPtrArray *outages,
                      Notes *notes);

/* The run as it was in an entry, or NULL. An entry of one run serves any run, which may only have
 * been renamed. */
const Run *past_in(const AnalysisInput *input, const HistoryEntry *entry, const Run *run);

/* What the history already holds under this report's label, or NULL. */
const HistoryEntry *own_entry(const AnalysisInput *input);

#endif
