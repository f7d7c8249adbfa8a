#include "input/count/trials.h"

static size_t slot_count(const Trials *trials)
{
    return trials->more ? (size_t)1 << trials->bits : 0;
}

/* The slot of an index, or the free one where it belongs. */
static TrialWord *find_slot(const Trials *trials, uint64_t index)
{
    size_t at = (size_t)(trials_home(trials, index) - trials->more);
    while (trials->more[at].index != 0 && trials->more[at].index != index)
        at = (at + 1) & (slot_count(trials) - 1);
    return &trials->more[at];
}

static bool grow(Trials *trials, uint32_t bits)
{
    Trials grown = {trials->first, g_try_new0(TrialWord, (size_t)1 << bits), bits, trials->used};
    if (!grown.more)
        return false;
    for (size_t i = 0; i < slot_count(trials); i++)
        if (trials->more[i].index != 0)
            *find_slot(&grown, trials->more[i].index) = trials->more[i];
    TrialWord *old = trials->more;
    trials->more = grown.more;
    trials->bits = grown.bits;
    g_free(old);
    return true;
}

static bool has_room(uint32_t bits, size_t words)
{
    return words * 8 <= (size_t)7 << bits;
}

void trials_reserve(Trials *trials, size_t words)
{
    uint32_t bits = trials->bits;
    while (!has_room(bits, trials->used + words))
        bits++;
    if (bits > trials->bits)
        grow(trials, bits);
}

uint64_t *trials_add_word(Trials *trials, uint64_t index)
{
    TrialWord *slot = trials->more ? find_slot(trials, index) : NULL;
    if (slot && slot->index == index)
        return &slot->verdicts;
    if (!slot || !has_room(trials->bits, (size_t)trials->used + 1)) {
        /* Small numbers are seldom alone, and growing step by step would leave holes in the heap.
         */
        if (!grow(trials, !slot && index < 8 ? 3 : trials->bits + 1))
            return NULL;
        slot = find_slot(trials, index);
    }
    trials->used++;
    slot->index = index;
    return &slot->verdicts;
}

Verdict verdict_combine(Duplicates rule, Verdict earlier, Verdict later)
{
    if (rule == DUPLICATES_LAST || earlier == later)
        return later;
    if (rule == DUPLICATES_ALL) /* Not all pass; it is a failure if either is. */
        return earlier == VERDICT_FAIL || later == VERDICT_FAIL ? VERDICT_FAIL : VERDICT_UNSCORED;
    bool both_scored = earlier != VERDICT_UNSCORED && later != VERDICT_UNSCORED;
    return rule == DUPLICATES_CHECK && both_scored ? VERDICT_NONE : MAX(earlier, later);
}

static bool merge_word(uint64_t *word, uint64_t later, Duplicates rule, VerdictCounts *change)
{
    bool overlap = false;
    if (!word)
        g_error("out of memory");
    for (unsigned shift = 0; shift < 64; shift += 2) {
        Verdict a = (Verdict)(*word >> shift & 3);
        Verdict b = (Verdict)(later >> shift & 3);
        Verdict kept = MAX(a, b);
        bool both = a != VERDICT_NONE && b != VERDICT_NONE;
        if (both && rule != DUPLICATES_CHECK) {
            kept = verdict_combine(rule, a, b);
            change->of[a]--;
            change->of[b]--;
            change->of[kept]++;
        }
        overlap |= both;
        *word ^= (uint64_t)(a ^ kept) << shift;
    }
    return overlap;
}

bool trials_merge(Trials *trials, Trials *later, Duplicates rule, VerdictCounts *change)
{
    bool overlap = later->first != 0 && merge_word(&trials->first, later->first, rule, change);
    for (size_t i = 0; i < slot_count(later); i++) {
        const TrialWord *word = &later->more[i];
        if (word->index != 0)
            overlap |=
                merge_word(trials_add_word(trials, word->index), word->verdicts, rule, change);
    }
    trials_clear(later);
    return overlap;
}

static int compare_words(const void *a, const void *b)
{
    return ((const TrialWord *)a)->index < ((const TrialWord *)b)->index ? -1 : 1;
}

GByteArray *trials_in_order(const Trials *trials)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(TrialWord));
    if (trials->first != 0)
        g_array_append_vals(words, &(TrialWord){0, trials->first}, 1);
    for (size_t i = 0; i < slot_count(trials); i++)
        if (trials->more[i].index != 0)
            g_array_append_val(words, trials->more[i]);
    if (words->len == 0)
        return NULL;
    g_array_sort(words, compare_words);
    uint64_t lowest = g_array_index(words, TrialWord, 0).index;
    uint64_t highest = g_array_index(words, TrialWord, words->len - 1).index;
    if (highest >= NAMED_TRIAL / TRIALS_A_WORD && highest - lowest > 1000000000 / TRIALS_A_WORD)
        return NULL;

    GByteArray *verdicts = g_byte_array_new();
    EACH (const TrialWord, word, words) {
        for (uint64_t left = word->verdicts; left != 0; left >>= 2) {
            guint8 verdict = left & 3;
            g_byte_array_append(verdicts, &verdict, verdict != VERDICT_NONE);
        }
    }
    return verdicts;
}

void trials_clear(Trials *trials)
{
    g_free(trials->more);
    *trials = (Trials){0};
}
