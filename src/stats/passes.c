#include "stats/passes.h"

#include "stats/hypergeometric.h"

#include <string.h>

static Urn urn_of(const Kind *kind)
{
    return (Urn){kind->run.n + kind->baseline.n, kind->run.c + kind->baseline.c, kind->run.n};
}

Passes passgap_passes_of(const Kind *kinds, size_t count)
{
    Passes passes = {0, 0};
    for (const Kind *kind = kinds; kind < kinds + count; kind++) {
        Urn urn = urn_of(kind);
        double rate = (double)urn.marked / (double)urn.total;
        passes.excess += kind->times * ((double)kind->run.c - (double)urn.drawn * rate);
        passes.variance += kind->times * (double)urn.drawn * rate * (1 - rate) *
                           (double)kind->baseline.n / (double)(urn.total - 1);
    }
    return passes;
}

static void trim(Distribution *d, Floors least)
{
    size_t skipped = 0;
    while (d->size > 1 && d->p[d->size - 1] < least.above)
        d->size--;
    while (skipped + 1 < d->size && d->p[skipped] < least.below)
        skipped++;
    d->first += skipped;
    d->size -= skipped;
    memmove(d->p, d->p + skipped, d->size * sizeof(double));
}

static void store_weight(void *context, uint64_t count, double weight)
{
    Distribution *d = context;
    if (d->size == 0) { /* The mode comes first, and is put in the middle. */
        d->size = count < PASSES_ROOM / 2 ? (size_t)count + 1 : PASSES_ROOM / 2;
        d->first = count + 1 - d->size;
        memset(d->p, 0, d->size * sizeof(double));
    }
    if (count == d->first + d->size && d->size < PASSES_ROOM)
        d->size++;
    if (count >= d->first && count - d->first < d->size)
        d->p[count - d->first] = weight;
}

static void fill(Distribution *d, Urn urn, Floors least)
{
    d->size = 0;
    passgap_urn_visit(urn, store_weight, d);
    trim(d, least);
    double total = 0;
    for (size_t i = 0; i < d->size; i++)
        total += d->p[i];
    for (size_t i = 0; i < d->size; i++)
        d->p[i] /= total;
}

/* Four terms at a time, which spares most of the stores. Zeros stand in for what lies past an end.
 */
static void convolve(Distribution *restrict total, Distribution *restrict term,
                     Distribution *restrict before)
{
    enum { EXTRA = 3 };
    size_t size = total->size;
    memset(before->p, 0, EXTRA * sizeof(double));
    memcpy(before->p + EXTRA, total->p, size * sizeof(double));
    memset(before->p + EXTRA + size, 0, EXTRA * sizeof(double));
    memset(term->p + term->size, 0, EXTRA * sizeof(double));
    total->first += term->first;
    total->size = size + term->size - 1;
    memset(total->p, 0, (total->size + EXTRA) * sizeof(double));
    const double *b = before->p;
    for (size_t j = 0; j < term->size; j += EXTRA + 1) {
        const double *t = term->p + j;
        double *sum = total->p + j;
        for (size_t i = 0; i < size + EXTRA; i++)
            sum[i] = sum[i] + t[0] * b[i + 3] + t[1] * b[i + 2] + t[2] * b[i + 1] + t[3] * b[i];
    }
}

uint64_t passgap_passes_distribution(const Kind *kinds, size_t count, Floors least,
                                     Distribution *room)
{
    Distribution *term = room + 1;
    room->first = 0;
    room->size = 1;
    room->p[0] = 1;
    uint64_t seen = 0;
    for (const Kind *kind = kinds; kind < kinds + count; kind++) {
        fill(term, urn_of(kind), least);
        for (uint64_t i = 0; term->size > 1 && i < (uint64_t)kind->times; i++) {
            convolve(room, term, room + 2);
            trim(room, least);
            seen += kind->run.c;
        }
    }
    return seen;
}
