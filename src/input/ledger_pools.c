/* From a ledger's raw keys to named runs, datasets and problems. */
#include "input/field.h"
#include "input/limits.h"
#include "input/log.h"

typedef struct {
    const Ledger *ledger;
    Arena *arena;
    GString *text;
    GHashTable *pools; /* by interned name */
} Conversion;

/* Takes a role's parts off the key, and joins them into `text`. */
static const char *take_name(const Conversion *c, Slice *key, Role role)
{
    guint count = c->ledger->plan->of[role]->len;
    g_string_truncate(c->text, 0);
    for (guint i = 0; i < count; i++) {
        Slice part = slice_split(key, '\0');
        if (c->ledger->table->is_stored)
            part = slice_skip(part, "'");
        g_autofree char *recoded =
            g_utf8_validate_len(part.data, part.size, NULL) ? NULL : field_to_utf8(part);
        part = recoded ? slice_of(recoded) : part;
        if (i > 0)
            g_string_append_c(c->text, '/');
        for (size_t at = 0; at < part.size; at++) {
            if (count > 1 && (part.data[at] == '/' || part.data[at] == '\\'))
                g_string_append_c(c->text, '\\');
            g_string_append_c(c->text, part.data[at]);
        }
    }
    return c->text->str;
}

typedef struct {
    const char *group, *configuration;
} Described;

static Described describe(const Conversion *c, Slice attributes)
{
    const Ledger *ledger = c->ledger;
    const char *group = arena_intern(c->arena, take_name(c, &attributes, ROLE_GROUP));
    guint first = ledger->plan->of[ROLE_GROUP]->len;
    g_string_truncate(c->text, 0);
    for (guint i = first; i < ledger->plan->watches->len; i++) {
        const Watch *watch = &g_array_index(ledger->plan->watches, Watch, i);
        Slice value = slice_split(&attributes, '\0');
        if (watch->kind == WATCH_CONFIGURATION && value.size > 0)
            g_string_append_printf(c->text, "%s%s %s", c->text->len > 0 ? ", " : "",
                                   Q(table_name(ledger->table, watch->column)), QS(value));
    }
    return (Described){first > 0 && (ledger->varied & 1) ? "" : group,
                       arena_intern(c->arena, c->text->str)};
}

static Pool *pool_named(const Conversion *c, GPtrArray *pools, const char *text, GError **error)
{
    Pool *pool = g_hash_table_lookup(c->pools, text);
    if (pool)
        return pool;
    if (pools->len == MOST_RUNS) {
        error_set(
            error, ERROR_IO,
            "holds more than 1,000 runs, the limit; name the right column with `--col run=NAME`, "
            "or switch it off with `--col run=`");
        return NULL;
    }
    pool = pool_new(arena_intern(c->arena, text));
    pool->has_counts = c->ledger->plan->shape != SHAPE_SAMPLES;
    pool->flags = c->ledger->table->incomplete ? RUN_INCOMPLETE : 0;
    g_hash_table_insert(c->pools, (char *)pool->name, pool);
    g_ptr_array_add(pools, pool);
    return pool;
}

bool ledger_to_pools(Ledger *ledger, GPtrArray *pools, Arena *arena, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) described = g_array_new(FALSE, FALSE, sizeof(Described));
    Conversion c = {ledger, arena, text, named};
    EACH (const Slice, attributes, ledger->attributes) {
        Described one = describe(&c, *attributes);
        g_array_append_val(described, one);
    }
    for (Entry *entry = NULL; (entry = ledger_next(ledger, entry));) {
        Slice key = {entry->key, entry->key_size};
        Pool *pool = pool_named(&c, pools, take_name(&c, &key, ROLE_RUN), error);
        if (!pool)
            return false;
        Described own = g_array_index(described, Described, entry->attributes);
        const char *dataset = arena_intern(arena, take_name(&c, &key, ROLE_DATASET));
        take_name(&c, &key, ROLE_PROBLEM);
        Pooled item = {.problem = {dataset, own.group, arena_copy(arena, text->str, text->len),
                                   entry->n, entry->c, entry->unscored, entry->cost},
                       .trials = entry->trials,
                       .configuration = own.configuration,
                       .last_passed = entry->last_passed,
                       .adds_up = ledger->table->is_stored};
        entry->trials = (Trials){0};
        pool->flags |= entry->flags;
        g_array_append_val(pool->items, item);
    }
    return true;
}
