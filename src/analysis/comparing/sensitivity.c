#include "analysis/comparing/sensitivity.h"

#include <math.h>

double drop_margin(const AnalysisOptions *options)
{
    double margin = INFINITY;
    EACH (const Rule, rule, options->rules)
        margin = rule->kind == RULE_MAX_DROP ? fmin(margin, rule->bound) : margin;
    return isinf(margin) ? 0 : margin;
}

Sensitivity sensitivity_of(const ProblemRows *rows, double margin, double alpha, double drop)
{
    Sensitivity found = {.smallest_drop = NAN, .asked_drop = drop};
    found.is_known =
        passgap_suite_from_counts(rows->baseline ? rows->baseline : rows->counts, rows->count,
                                  margin, alpha, &found.suite) == PASSGAP_OK;
    if (!found.is_known)
        return found;
    for (size_t i = 0; i < rows->count; i++)
        found.suite.samples = MIN(found.suite.samples, rows->counts[i].n);
    must(passgap_smallest_drop(&found.suite, &found.smallest_drop));
    must(passgap_needs_for_drop(&found.suite, drop, &found.needs));
    return found;
}
