/* The tables of a report. Each may come out without rows. */
#ifndef PASSGAP_REPORT_SHEETS_H
#define PASSGAP_REPORT_SHEETS_H

#include "model/results.h"
#include "report/sheet.h"

/* Of samples: sheets_runs.c */
Sheet *runs_sheet(const Results *results, Arena *arena);
Sheet *curves_sheet(const Results *results, Arena *arena);
Sheet *problems_sheet(const Results *results, Arena *arena);
Sheet *production_sheet(const Results *results, Arena *arena);

/* At most `most` rows; `*total` is how many there are. */
Sheet *subsets_sheet(const Results *results, Arena *arena, guint most, guint *total);

/* Of baselines, gates and history: sheets_change.c */
Sheet *change_sheet(const Results *results, const Comparison *comparison, Arena *arena);
Sheet *subset_change_sheet(const Comparison *comparison, Arena *arena, guint most);
Sheet *movers_sheet(const GArray *problems, Arena *arena);
Sheet *gates_sheet(const Results *results, Arena *arena);
Sheet *trend_sheet(const Results *results, Arena *arena, guint most);

/* Of a target: sheets_sla.c */
Sheet *required_sheet(const Results *results, Ks ks, Arena *arena);
Sheet *promises_sheet(const Results *results, Arena *arena);

/* Of ranked lists: sheets_ranked.c */
Sheet *ranked_sheet(const Results *results, Arena *arena);
Sheet *ranked_curves_sheet(const Results *results, Arena *arena);
Sheet *misses_sheet(const RankedResult *run, Arena *arena);

Sheet *inputs_sheet(const Results *results, Arena *arena);

#endif
