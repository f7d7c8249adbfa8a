/* The one-sided Mantel-Haenszel test. Given a problem's passes over both runs, the run's share of
 * them is hypergeometric; the test convolves those distributions over the problems. */
#include "stats/check.h"
#include "stats/hypergeometric.h"
#include "stats/kinds.h"

#include <passgap/compare.h>
#include <stdlib.h>
#include <string.h>

#define EXACT_VARIANCE 1e4

/* Weights under TINY are trimmed. Within EXACT_VARIANCE, Bernstein's inequality leaves under 6,000
 * others in any distribution, so a convolution of two fits in ROOM. */
#define TINY 1e-150
enum { ROOM = 16384 };

/* p[i] is the probability of the count first + i. */
typedef struct {
    uint64_t first;
    size_t size;
    double p[ROOM];
} Distribution;

static Urn urn_of(const Kind *kind)
{
    return (Urn){kind->run.n + kind->baseline.n, kind->run.c + kind->baseline.c, kind->run.n};
}

static void trim(Distribution *d)
{
    size_t skipped = 0;
    while (d->size > 1 && d->p[d->size - 1] < TINY)
        d->size--;
    while (skipped + 1 < d->size && d->p[skipped] < TINY)
        skipped++;
    d->first += skipped;
    d->size -= skipped;
    memmove(d->p, d->p + skipped, d->size * sizeof(double));
}

static void store_weight(void *context, uint64_t count, double weight)
{
    Distribution *d = context;
    if (d->size == 0) { /* The mode comes first, and is put in the middle. */
        d->size = count < ROOM / 2 ? (size_t)count + 1 : ROOM / 2;
        d->first = count + 1 - d->size;
        memset(d->p, 0, d->size * sizeof(double));
    }
    if (count == d->first + d->size && d->size < ROOM)
        d->size++;
    if (count >= d->first && count - d->first < d->size)
        d->p[count - d->first] = weight;
}

static void fill(Distribution *d, Urn urn)
{
    d->size = 0;
    passgap_urn_visit(urn, store_weight, d);
    trim(d);
    double total = 0;
    for (size_t i = 0; i < d->size; i++)
        total += d->p[i];
    for (size_t i = 0; i < d->size; i++)
        d->p[i] /= total;
}

static void convolve(Distribution *restrict total, const Distribution *restrict term,
                     Distribution *restrict before)
{
    size_t size = total->size;
    memcpy(before->p, total->p, size * sizeof(double));
    total->first += term->first;
    total->size = size + term->size - 1;
    memset(total->p, 0, total->size * sizeof(double));
    for (size_t j = 0; j < term->size; j++)
        for (size_t i = 0; i < size; i++)
            total->p[i + j] += term->p[j] * before->p[i];
    trim(total);
}

static passgap_status exact_tail(const Kind *kinds, size_t count, double *result)
{
    Distribution *total = calloc(3, sizeof *total);
    if (!total)
        return PASSGAP_ERROR_MEMORY;
    Distribution *term = total + 1;
    total->size = 1;
    total->p[0] = 1;
    uint64_t seen = 0;
    for (const Kind *kind = kinds; kind < kinds + count; kind++) {
        fill(term, urn_of(kind));
        for (uint64_t i = 0; term->size > 1 && i < (uint64_t)kind->times; i++) {
            convolve(total, term, total + 2);
            seen += kind->run.c;
        }
    }
    Chance tail = {0, 0};
    for (size_t i = 0; i < total->size; i++)
        *(total->first + i <= seen ? &tail.yes : &tail.no) += total->p[i];
    *result = tail.yes / (tail.yes + tail.no);
    free(total);
    return PASSGAP_OK;
}

passgap_status passgap_p_drop(const passgap_counts *run, const passgap_counts *baseline,
                              size_t problem_count, double *result)
{
    const uint64_t one = 1;
    if (!result || check_problems(run, problem_count, &one, 1) != PASSGAP_OK ||
        check_problems(baseline, problem_count, &one, 1) != PASSGAP_OK)
        return PASSGAP_ERROR_ARGUMENT;
    size_t count = 0;
    Kind *kinds = passgap_kinds_new(run, baseline, problem_count, &count);
    if (!kinds)
        return PASSGAP_ERROR_MEMORY;

    double excess = 0;
    double variance = 0;
    for (const Kind *kind = kinds; kind < kinds + count; kind++) {
        Urn urn = urn_of(kind);
        double rate = (double)urn.marked / (double)urn.total;
        excess += kind->times * ((double)kind->run.c - (double)urn.drawn * rate);
        variance += kind->times * (double)urn.drawn * rate * (1 - rate) * (double)kind->baseline.n /
                    (double)(urn.total - 1);
    }
    passgap_status status = PASSGAP_OK;
    if (variance > EXACT_VARIANCE)
        *result = erfc(-(excess + 0.5) / sqrt(2 * variance)) / 2;
    else
        status = exact_tail(kinds, count, result);
    free(kinds);
    return status;
}
