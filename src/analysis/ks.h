/* Which values of k are computed, and which are shown. */
#ifndef PASSGAP_ANALYSIS_KS_H
#define PASSGAP_ANALYSIS_KS_H

#include "analysis/state.h"

/* Sets the results' ks, asked_ks and headline_k, for runs whose longest curve ends at `last`. */
void ks_choose(const Analysis *analysis, uint64_t last);

/* The k of a curve up to `last`: all to 256, then log-spaced, with `last` and each k shown or asked
 * for. */
Ks ks_for_curve(const Analysis *analysis, uint64_t last);
/* For a costly metric, of a curve past 64: the powers of two, the last, and those shown or asked
 * for. */
Ks ks_sparse(const Analysis *analysis, Ks all);

uint64_t ks_last(const Analysis *analysis, uint64_t n_min);

/* Sorts an array of uint64_t, and drops its repeats. */
Ks ks_of(GArray *values);

#endif
