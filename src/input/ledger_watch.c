/* The columns that must not vary within a problem. */
#include "input/ledger.h"

static uint32_t intern(Ledger *ledger, const GString *attributes)
{
    GBytes *bytes = g_bytes_new(attributes->str, attributes->len);
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(ledger->attribute_index, bytes));
    if (index != 0) {
        g_bytes_unref(bytes);
        return index;
    }
    Slice kept = {g_bytes_get_data(bytes, NULL), attributes->len};
    index = ledger->attributes->len;
    g_array_append_val(ledger->attributes, kept);
    g_hash_table_insert(ledger->attribute_index, bytes, GUINT_TO_POINTER(index));
    return index;
}

static Phrase remedy(const Ledger *ledger, const Watch *watch)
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
    g_autofree char *flag = g_strdup_printf("--col %s=", role_words[role]);
    g_autoptr(GString) text = g_string_new(remedies[watch->kind].why);
    EACH (const guint, column, ledger->plan->of[role])
        if (role != ROLE_DATASET && text->len < 800)
            g_string_append_printf(text, " %s", FLAG(flag, table_name(ledger->table, *column)));
    g_string_append_printf(text, " %s", FLAG(flag, table_name(ledger->table, watch->column)));
    Phrase phrase;
    g_strlcpy(phrase.text, text->str, sizeof phrase.text);
    return phrase;
}

static bool fail_late_value(const Ledger *ledger, const Watch *watch, Slice value, GError **error)
{
    const char *name = table_name(ledger->table, watch->column);
    return FAIL(error, ERROR_IO,
                "%s is %s here, but was empty in the first rows, which settled the roles; fill it "
                "in there, or ignore it with `--col %s=`",
                Q(name), QS(value),
                table_column_is(ledger->table, watch->column, NAME_RUN) ? "run" : "dataset");
}

static bool is_tolerated(const Ledger *ledger, const Watch *watch)
{
    bool group_chosen =
        read_options_choose(ledger->table->options, ROLE_GROUP) && !ledger->table->is_stored;
    return watch->kind == WATCH_POOLED || (watch->kind == WATCH_GROUP && !group_chosen);
}

bool ledger_reconcile(Ledger *ledger, Entry *entry, Slice attributes, GError **error)
{
    g_autoptr(GString) merged = g_string_new(NULL);
    Slice earlier = ledger_attributes(ledger, entry);
    Slice rest = earlier;
    for (guint i = 0; i < ledger->plan->watches->len; i++) {
        const Watch *watch = &g_array_index(ledger->plan->watches, Watch, i);
        Slice old = slice_split(&rest, '\0');
        Slice new = slice_split(&attributes, '\0');
        if (watch->kind == WATCH_EMPTY && new.size > 0)
            return fail_late_value(ledger, watch, new, error);
        if (old.size > 0 && new.size > 0 && !slice_equal(old, new)) {
            if (!is_tolerated(ledger, watch))
                return FAIL(error, ERROR_IO,
                            "%s is %s here, but %s in an earlier row of problem %s. %s",
                            Q(table_name(ledger->table, watch->column)), QS(new), QS(old),
                            QS(ledger_id(entry)), remedy(ledger, watch).text);
            ledger->varied |= (uint64_t)1 << i;
        }
        Slice kept = old.size > 0 ? old : new;
        g_string_append_c(g_string_append_len(merged, kept.data, (gssize)kept.size), '\0');
    }
    if (!slice_equal(earlier, (Slice){merged->str, merged->len}))
        entry->attributes = intern(ledger, merged);
    return true;
}
