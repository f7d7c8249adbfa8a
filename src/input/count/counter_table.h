/* A counter's table of problems, as the loops over rows need it. */
#ifndef PASSGAP_INPUT_COUNT_COUNTER_TABLE_H
#define PASSGAP_INPUT_COUNT_COUNTER_TABLE_H

#include "input/count/counter.h"

enum { PLACE_BYTES = 8, CACHE_LINE_BYTES = 64 };

static inline Counts *counts_at(const Counter *counter, size_t place)
{
    return (Counts *)(void *)(counter->problems + place * PLACE_BYTES);
}

/* The first slot from `at` that is free or has this hash. */
static inline size_t probe(const Counter *counter, size_t at, uint32_t hash)
{
    at &= counter->slot_mask;
    while (counter->slots[at].place != 0 && counter->slots[at].hash != hash)
        at = (at + 1) & counter->slot_mask;
    return at;
}

static inline bool has_key(const Counts *counts, Slice key)
{
    return slice_equal_short((Slice){counts->key, counts->key_size}, key);
}

/* Adds the problem where it is new. NULL with an error. */
Counts *counter_find(Counter *counter, const Batch *batch, const BatchKey *key, GError **error);

/* Is false. */
bool counter_fail_memory(GError **error);

#endif
