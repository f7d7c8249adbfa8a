/* The counts of one log, by the raw bytes of each problem's key. */
#ifndef PASSGAP_INPUT_LEDGER_H
#define PASSGAP_INPUT_LEDGER_H

#include "input/batch.h"
#include "input/plan.h"
#include "input/trials.h"

typedef struct {
    Trials trials;
    int64_t cost;
    uint32_t n, c, unscored;
    uint32_t attributes; /* see ledger_attributes */
    uint32_t key_size;
    uint8_t flags; /* RunFlags */
    bool last_passed;
    char key[]; /* see BatchKey */
} Entry;

typedef struct {
    uint32_t hash;
    uint32_t place; /* of the entry, in units of 8 bytes; 0 marks a free slot */
} Slot;

typedef struct {
    const Plan *plan;
    const Table *table;

    char *entries; /* one after another */
    size_t entries_size, entries_room, entry_count;
    Slot *slots;
    size_t slot_mask;
    GArray *attributes; /* of Slice */
    GHashTable *attribute_index;

    /* For notes. */
    uint64_t repeated, superseded, partial;
    uint64_t varied; /* bit i: watch i varied within a problem, and was tolerated */
    bool has_conflict;
    BatchRow conflict; /* the row whose trial came twice with verdicts that disagree */
} Ledger;

Ledger *ledger_new(const Plan *plan, const Table *table);
void ledger_free(Ledger *ledger);

/* On a fault, `*failed` is the row that caused it; the error is not located. */
bool ledger_apply(Ledger *ledger, const Batch *batch, const BatchRow **failed, GError **error);

/* The entry after `entry`, or the first after NULL, in the order of the log; NULL at the end. */
Entry *ledger_next(const Ledger *ledger, const Entry *entry);

/* The watched fields, each followed by a NUL. */
static inline Slice ledger_attributes(const Ledger *ledger, const Entry *entry)
{
    return g_array_index(ledger->attributes, Slice, entry->attributes);
}

/* For an entry whose watched fields differ from these. An empty field agrees with anything. */
bool ledger_reconcile(Ledger *ledger, Entry *entry, Slice attributes, GError **error);

/* The last part of an entry's key. */
Slice ledger_id(const Entry *entry);

#endif
