#include "input/count/counter.h"

#include "base/number_text.h"
#include "input/limits.h"
#include "model/tally.h"

#include <passgap/common.h>
#include <sys/mman.h>

/* A free slot leads to place 0, where a problem without a key stands. */
enum { PLACE_BYTES = 8, FIRST_OFFSET = 64, FIRST_SLOTS = 1024, CACHE_LINE_BYTES = 64 };

G_STATIC_ASSERT(sizeof(Counts) <= FIRST_OFFSET);

Counter *counter_new(const Roles *roles, const Log *log, Arena *arena)
{
    Counter *counter = g_new(Counter, 1);
    *counter = (Counter){.roles = roles,
                         .log = log,
                         .arena = arena,
                         .problems = g_malloc0(FIRST_OFFSET),
                         .problems_size = FIRST_OFFSET,
                         .detail_keys = g_ptr_array_new(),
                         .slots = g_new0(Slot, FIRST_SLOTS),
                         .slot_mask = FIRST_SLOTS - 1,
                         .attributes = g_array_new(FALSE, FALSE, sizeof(Slice)),
                         .attribute_index = g_hash_table_new_full(
                             g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL)};
    g_array_append_vals(counter->attributes, &NO_SLICE, 1);
    for (guint i = 0; i < roles->details->len; i++)
        counter->details[i].name = arena_intern(
            arena, column_name(log, g_array_index(roles->details, DetailColumn, i).column));
    return counter;
}

void counter_free(Counter *counter)
{
    if (!counter)
        return;
    for (Counts *counts = NULL; (counts = counter_next(counter, counts));) {
        trials_clear(&counts->trials);
        open_bins_clear(&counts->bins);
    }
    g_free(counter->problems);
    g_free(counter->slots);
    g_ptr_array_unref(counter->detail_keys);
    g_array_unref(counter->attributes);
    g_hash_table_unref(counter->attribute_index);
    g_free(counter);
}

static size_t counts_size(size_t key_size)
{
    return (offsetof(Counts, key) + key_size + PLACE_BYTES - 1) / PLACE_BYTES * PLACE_BYTES;
}

static inline Counts *counts_at(const Counter *counter, size_t place)
{
    return (Counts *)(void *)(counter->problems + place * PLACE_BYTES);
}

Counts *counter_next(const Counter *counter, const Counts *counts)
{
    size_t offset =
        counts ? (size_t)((const char *)counts - counter->problems) + counts_size(counts->key_size)
               : FIRST_OFFSET;
    return offset < counter->problems_size ? counts_at(counter, offset / PLACE_BYTES) : NULL;
}

static bool fail_memory(GError **error)
{
    return FAIL(
        error, ERROR_IO,
        "the problems and trials so far do not fit in memory; check that the problem column "
        "is no row number, or tally the log in parts");
}

static void *table_new(size_t size)
{
    const size_t huge_page = (size_t)2 << 20;
    void *table = NULL;
    if (posix_memalign(&table, size < huge_page ? CACHE_LINE_BYTES : huge_page, size) != 0)
        return NULL;
#ifdef MADV_HUGEPAGE
    if (size >= huge_page)
        madvise(table, size, MADV_HUGEPAGE);
#endif
    return table;
}

static bool grow_slots(Counter *counter)
{
    size_t mask = counter->slot_mask * 2 + 1;
    Slot *slots = table_new((mask + 1) * sizeof *slots);
    if (!slots)
        return false;
    memset(slots, 0, (mask + 1) * sizeof *slots);
    for (const Slot *old = counter->slots; old <= counter->slots + counter->slot_mask; old++) {
        size_t at = old->hash & mask;
        while (old->place != 0 && slots[at].place != 0)
            at = (at + 1) & mask;
        if (old->place != 0)
            slots[at] = *old;
    }
    g_free(counter->slots);
    counter->slots = slots;
    counter->slot_mask = mask;
    return true;
}

static bool grow_problems(Counter *counter, size_t needed)
{
    size_t room = 2 * needed + 65536;
    char *problems = room / PLACE_BYTES <= UINT32_MAX ? table_new(room) : NULL;
    if (!problems)
        return false;
    memcpy(problems, counter->problems, counter->problems_size);
    g_free(counter->problems);
    counter->problems = problems;
    counter->problems_room = room;
    return true;
}

static bool check_new_key(const Counter *counter, Slice key, Slice attributes, GError **error)
{
    size_t ends = 0;
    for (size_t i = 0; i < key.size + attributes.size; i++)
        ends += key.data[i] == '\0';
    if (ends != counter->roles->key->len + counter->roles->watches->len)
        return FAIL(error, ERROR_IO,
                    "a name or id holds a NUL byte, so the file may be damaged; mend the row");
    return counter->problem_count < MOST_PAIRS ||
           FAIL(
               error, ERROR_IO,
               "there are more than 20 million pairs of run and problem, the limit; check that the "
               "problem column is no row number, and name the right one with `--col problem=`");
}

static Counts *add_problem(Counter *counter, Slot *slot, const BatchKey *key, const char *text,
                           GError **error)
{
    if (!check_new_key(counter, (Slice){text, key->key_size},
                       (Slice){text + key->key_size, key->attribute_size}, error))
        return NULL;
    size_t end = counter->problems_size + counts_size(key->key_size);
    if (end > counter->problems_room && !grow_problems(counter, end)) {
        fail_memory(error);
        return NULL;
    }
    *slot = (Slot){key->hash, (uint32_t)(counter->problems_size / PLACE_BYTES)};
    Counts *counts = counts_at(counter, slot->place);
    memset(counts, 0, offsetof(Counts, key));
    counts->key_size = key->key_size;
    memcpy(counts->key, text, key->key_size);
    counter->problems_size = end;
    if (++counter->problem_count * 8 > counter->slot_mask * 5 && !grow_slots(counter)) {
        fail_memory(error);
        return NULL;
    }
    return counts;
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

static inline Counts *find_counts(Counter *counter, const Batch *batch, const BatchKey *key,
                                  GError **error)
{
    const char *text = batch->text + key->offset;
    Counts *counts = NULL;
    for (size_t at = key->hash; !counts; at++) {
        at = probe(counter, at, key->hash);
        if (counter->slots[at].place == 0) {
            counts = add_problem(counter, &counter->slots[at], key, text, error);
            break;
        }
        Counts *found = counts_at(counter, counter->slots[at].place);
        if (has_key(found, (Slice){text, key->key_size}))
            counts = found;
    }
    Slice attributes = {text + key->key_size, key->attribute_size};
    if (counts && attributes.size > 0 &&
        !slice_equal_short(counter_attributes(counter, counts), attributes) &&
        !counter_reconcile(counter, counts, attributes, error))
        return NULL;
    return counts;
}

static inline void count(Counts *counts, Verdict verdict, uint32_t step)
{
    counts->n += step;
    counts->c += step * (verdict == VERDICT_PASS);
    counts->unscored += step * (verdict == VERDICT_UNSCORED);
}

/* Rare steps are kept out of the loop over rows, which their messages would slow down. */
__attribute__((noinline)) static bool
repeat_trial(Counter *counter, Counts *counts, const BatchRow *row, uint64_t *word, GError **error)
{
    Verdict earlier = (Verdict)(*word >> trials_shift(row->trial) & 3);
    Verdict kept = verdict_combine(counter->log->options->duplicates, earlier, row->verdict);
    if (kept == VERDICT_NONE) {
        counter->has_conflict = true;
        counter->conflict = *row;
        return FAIL(error, ERROR_IO,
                    "a trial of problem %s comes twice, with verdicts that disagree",
                    QS(counter_id(counts)));
    }
    *(earlier == VERDICT_UNSCORED || row->verdict == VERDICT_UNSCORED ? &counter->superseded
                                                                      : &counter->repeated) += 1;
    counter->repeat = kept == earlier ? REPEAT_IDLE : REPEAT_REPLACES;
    count(counts, earlier, (uint32_t)-1);
    count(counts, kept, 1);
    *word ^= (uint64_t)(earlier ^ kept) << trials_shift(row->trial);
    return true;
}

static inline bool add_sample(Counter *counter, Counts *counts, const BatchRow *row, GError **error)
{
    const ReadOptions *options = counter->log->options;
    uint64_t trial = options->duplicates == DUPLICATES_KEEP ? NO_TRIAL : row->trial;
    if (trial == NO_TRIAL && options->number_rows)
        trial = counts->n;
    counter->partial += row->partial;

    if (trial != NO_TRIAL) {
        uint64_t *word = trials_word(&counts->trials, trial);
        if (!word)
            return fail_memory(error);
        if ((*word >> trials_shift(trial) & 3) != VERDICT_NONE) {
            BatchRow again = *row;
            again.trial = trial;
            return repeat_trial(counter, counts, &again, word, error);
        }
        *word |= (uint64_t)row->verdict << trials_shift(trial);
    }
    count(counts, row->verdict, 1);
    return true;
}

__attribute__((noinline)) static bool fail_too_many(const Counts *counts, GError **error)
{
    return FAIL(error, ERROR_IO,
                "problem %s has more than %s samples, the limit; check the roles with `--col`",
                QS(counter_id(counts)), COUNT(PASSGAP_MAX_N));
}

__attribute__((noinline)) static bool add_counts(const Counter *counter, Counts *counts,
                                                 const BatchRow *row, GError **error)
{
    if (counts->n > 0 && counter->roles->shape == SHAPE_COUNTS &&
        counter->log->options->duplicates != DUPLICATES_KEEP)
        return FAIL(
            error, ERROR_IO,
            "problem %s is listed twice in a table of counts. If a column tells the rows "
            "apart, name it with `--col run=` or `--col dataset=`; if they are further "
            "samples, pass `--duplicates keep`; if each row is one sample, name its verdict "
            "with `--col outcome=`",
            QS(counter_id(counts)));
    counts->n += row->n;
    counts->c += row->c;
    counts->unscored += row->unscored;
    counts->flags |= row->flags;
    return true;
}

static inline bool add_row(Counter *counter, Counts *counts, const BatchRow *row, GError **error)
{
    counts->cost = cost_add(counts->cost, row->cost);
    if (!(row->verdict == VERDICT_NONE ? add_counts(counter, counts, row, error)
                                       : add_sample(counter, counts, row, error)))
        return false;
    return counts->n <= PASSGAP_MAX_N || fail_too_many(counts, error);
}

/* Such trials seldom share a word. */
static void reserve_named(Counts *counts, const BatchRow *row, const BatchRow *end)
{
    size_t words = 0;
    for (const BatchRow *next = row + 1; next < end && next->key == row->key; next++)
        words += next->trial / TRIALS_A_WORD != next[-1].trial / TRIALS_A_WORD;
    trials_reserve(&counts->trials, words);
}

/* The usual case of add_row, for as many rows of one key as it holds: a trial not seen before.
 * Returns the row after them. */
static inline const BatchRow *add_new_trials(Counter *counter, Counts *counts, const BatchRow *row,
                                             const BatchRow *end)
{
    const BatchRow *first = row;
    uint64_t verdicts = 0; /* how many of each, in 16 bits */
    uint64_t partial = 0;
    int64_t cost = counts->cost;
    uint64_t index = UINT64_MAX;
    uint64_t *word = NULL;
    end = row + MIN(MIN((size_t)(end - row), UINT16_MAX), PASSGAP_MAX_N - counts->n);
    if (row->trial >= NAMED_TRIAL && row->trial != NO_TRIAL && !counts->trials.more)
        reserve_named(counts, row, end);
    for (uint32_t key = row->key; row < end && row->key == key && row->trial != NO_TRIAL; row++) {
        if (row->trial / TRIALS_A_WORD != index)
            word = trials_word(&counts->trials, row->trial);
        index = row->trial / TRIALS_A_WORD;
        if (!word || (*word >> trials_shift(row->trial) & 3) != VERDICT_NONE)
            break;
        *word |= (uint64_t)row->verdict << trials_shift(row->trial);
        verdicts += (uint64_t)1 << 16 * row->verdict;
        partial += row->partial;
        cost = cost_add(cost, row->cost);
    }
    counts->n += (uint32_t)(row - first);
    counts->c += (uint16_t)(verdicts >> 16 * VERDICT_PASS);
    counts->unscored += (uint16_t)(verdicts >> 16 * VERDICT_UNSCORED);
    counts->cost = cost;
    counter->partial += partial;
    return row;
}

enum { AHEAD = 8 };

static inline Counts *likely_counts(const Counter *counter, uint32_t hash)
{
    return counts_at(counter, counter->slots[probe(counter, hash, hash)].place);
}

/* The usual case again, where every row has another key. Each waits for a slot, a problem and a
 * word of trials, found one through the other. So these are asked for three, two and one steps
 * ahead. */
__attribute__((noinline)) static const BatchRow *
add_scattered(Counter *counter, const Batch *batch, const BatchRow *row, const BatchRow *end)
{
    const Counter own = {
        .problems = counter->problems, .slots = counter->slots, .slot_mask = counter->slot_mask};
    const BatchKey *keys = batch->keys;
    Counts *found[2 * AHEAD] = {NULL};
    for (size_t i = 0; end - row > (ptrdiff_t)3 * AHEAD; row++, i = (i + 1) % G_N_ELEMENTS(found)) {
        const BatchKey *key = &keys[row->key];
        Counts *counts = found[i] ? found[i] : likely_counts(&own, key->hash);
        const Counts *soon = found[i ^ AHEAD];
        /* Another core has written the batch. */
        const BatchRow *far = row + MIN(end - row - 1, (ptrdiff_t)6 * AHEAD);
        __builtin_prefetch(far + MIN(end - far - 1, (ptrdiff_t)4 * AHEAD));
        __builtin_prefetch(&keys[far->key]);
        __builtin_prefetch(batch->text + keys[row[(ptrdiff_t)2 * AHEAD].key].offset);
        __builtin_prefetch(&own.slots[keys[row[(ptrdiff_t)3 * AHEAD].key].hash & own.slot_mask]);
        found[i] = likely_counts(&own, keys[row[(ptrdiff_t)2 * AHEAD].key].hash);
        __builtin_prefetch(found[i]);
        __builtin_prefetch((const char *)found[i] + CACHE_LINE_BYTES);
        __builtin_prefetch(found[i]->key + key->key_size);
        if (soon && soon->trials.low)
            __builtin_prefetch(soon->trials.low + (row[AHEAD].trial - TRIALS_A_WORD) /
                                                      TRIALS_A_WORD % (LOW_WORDS + 1));

        const char *text = batch->text + key->offset;
        if (!has_key(counts, (Slice){text, key->key_size}) || counts->n == PASSGAP_MAX_N ||
            (key->attribute_size > 0 &&
             !slice_equal_short(counter_attributes(counter, counts),
                                (Slice){text + key->key_size, key->attribute_size})))
            break;
        uint64_t *word =
            row->trial == NO_TRIAL ? &(uint64_t){0} : trials_word(&counts->trials, row->trial);
        if (!word || (*word >> trials_shift(row->trial) & 3) != VERDICT_NONE)
            break;
        *word |= (uint64_t)row->verdict << trials_shift(row->trial);
        count(counts, row->verdict, 1);
        counts->cost = cost_add(counts->cost, row->cost);
        counts->last_passed = row->verdict == VERDICT_PASS;
        counter->partial += row->partial;
    }
    return row;
}

bool counter_apply(Counter *counter, const Batch *batch, const BatchRow **failed, GError **error)
{
    if (batch->row_count == 0)
        return true;
    const ReadOptions *options = counter->log->options;
    bool numbered =
        counter->roles->shape == SHAPE_SAMPLES && options->duplicates != DUPLICATES_KEEP;
    bool has_details = counter->roles->details->len > 0;
    bool scattered = numbered && !has_details && !options->number_rows && !batch->has_counts &&
                     batch->key_count * 4 > batch->row_count;
    const BatchRow *end = batch->rows + batch->row_count;
    Counts *counts = NULL;
    counter_begin_details(counter, batch);
    for (const BatchRow *row = batch->rows, *next; row < end; row = next) {
        next = scattered ? add_scattered(counter, batch, row, end) : row;
        if (!counts || next != row || row->key != row[-1].key)
            counts = find_counts(counter, batch, &batch->keys[next->key], error);
        *failed = row = next;
        next = counts && numbered && row + 1 < end && row[1].key == row->key
                   ? add_new_trials(counter, counts, row, end)
                   : row;
        if (!counts || (next == row && !add_row(counter, counts, next++, error)) ||
            (has_details && !counter_add_details(counter, counts, batch, row, next, error)))
            return false;
        counts->last_passed = next[-1].verdict == VERDICT_PASS;
    }
    return true;
}
