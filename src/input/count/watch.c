/* The columns that must not vary within a problem. */
#include "input/count/counter.h"

static uint32_t intern(Counter *counter, const GString *attributes)
{
    GBytes *bytes = g_bytes_new(attributes->str, attributes->len);
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(counter->attribute_index, bytes));
    if (index != 0) {
        g_bytes_unref(bytes);
        return index;
    }
    Slice kept = {g_bytes_get_data(bytes, NULL), attributes->len};
    index = counter->attributes->len;
    g_array_append_val(counter->attributes, kept);
    g_hash_table_insert(counter->attribute_index, bytes, GUINT_TO_POINTER(index));
    return index;
}

static Phrase remedy(const Counter *counter, const Watch *watch)
{
    static const struct {
        Role role;
        const char *why;
    } remedies[] = {
        [WATCH_GROUP] = {ROLE_DATASET,
                         "A group is a property of a problem. If ids restart in each group, pass"},
        [WATCH_CONFIGURATION] =
            {ROLE_RUN, "Pooling two configurations gives a number that belongs to neither. "
                       "Keep one with `--where`, or make them separate runs with"},
        [WATCH_DATASET] = {ROLE_PROBLEM,
                           "If ids restart in each, they are different problems: pass"},
        [WATCH_TRIAL] = {
            ROLE_TRIAL,
            "It was constant in the first rows, which settled the roles. Make it the trial with"}};
    Role role = remedies[watch->kind].role;
    Phrase phrase;
    g_snprintf(phrase.text, sizeof phrase.text, "%s %.1000s", remedies[watch->kind].why,
               roles_flags_with(counter->roles, counter->log, role, watch->column).text);
    return phrase;
}

static bool fail_late_value(const Counter *counter, const Watch *watch, Slice value, GError **error)
{
    const char *name = column_name(counter->log, watch->column);
    return FAIL(error, ERROR_IO,
                "%s is %s here, but was empty in the first rows, which settled the roles; fill it "
                "in there, or ignore it with `--col %s=`",
                Q(name), QS(value),
                column_is(counter->log, watch->column, NAME_RUN) ? "run" : "dataset");
}

static bool is_tolerated(const Counter *counter, const Watch *watch)
{
    bool group_chosen =
        read_options_choose(counter->log->options, ROLE_GROUP) && !counter->log->is_stored;
    return watch->kind == WATCH_POOLED || watch->kind == WATCH_ATTRIBUTES ||
           watch->kind == WATCH_SPLIT || (watch->kind == WATCH_GROUP && !group_chosen);
}

bool counter_reconcile(Counter *counter, Counts *counts, Slice attributes, GError **error)
{
    g_autoptr(GString) merged = g_string_new(NULL);
    Slice earlier = counter_attributes(counter, counts);
    Slice rest = earlier;
    for (guint i = 0; i < counter->roles->watches->len; i++) {
        const Watch *watch = &g_array_index(counter->roles->watches, Watch, i);
        Slice old = slice_split(&rest, '\0');
        Slice new = slice_split(&attributes, '\0');
        if (watch->kind == WATCH_EMPTY && new.size > 0)
            return fail_late_value(counter, watch, new, error);
        if (old.size > 0 && new.size > 0 && !slice_equal(old, new)) {
            if (!is_tolerated(counter, watch))
                return FAIL(error, ERROR_IO,
                            "%s is %s here, but %s in an earlier row of problem %s. %s",
                            Q(column_name(counter->log, watch->column)), QS(new), QS(old),
                            QS(counter_id(counts)), remedy(counter, watch).text);
            counter->varied |= (uint64_t)1 << i;
        }
        Slice kept = old.size > 0 ? old : new;
        g_string_append_c(g_string_append_len(merged, kept.data, (gssize)kept.size), '\0');
    }
    if (!slice_equal(earlier, (Slice){merged->str, merged->len}))
        counts->attributes = intern(counter, merged);
    return true;
}
