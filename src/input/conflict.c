#include "input/conflict.h"

#include "input/decode.h"
#include "input/field.h"
#include "input/preview.h"
#include "input/source.h"

#include <inttypes.h>

typedef struct {
    const Plan *plan;
    guint columns; /* that the plan was made for */
    Slice key;
    const BatchRow *row;
    Batch batch;
    GArray *earlier; /* of uint64_t: a hash of each field of the earlier row */
    uint64_t earlier_line;
    GPtrArray *differing; /* names, in the arena */
    Arena *arena;
} Search;

static bool want_everything(Table *table, GError **error)
{
    (void)error;
    for (guint column = 0; column < table->columns->len; column++)
        table_want(table, column);
    return true;
}

/* The verdict that the record gives the trial in question, if any. */
static Verdict verdict_in(Search *search, const Table *table, const Record *record)
{
    Batch *batch = &search->batch;
    if (table->columns->len < search->columns)
        return VERDICT_NONE;
    batch_reset(batch);
    if (!decode_record(search->plan, table, record, batch, NULL) ||
        !slice_equal((Slice){batch->text, batch->keys[0].key_size}, search->key))
        return VERDICT_NONE;
    for (size_t i = 0; i < batch->row_count; i++)
        if (batch->rows[i].trial == search->row->trial)
            return batch->rows[i].verdict;
    return VERDICT_NONE;
}

/* Stops the reading, with an error of no interest, at the second row. */
static bool look(Table *table, const Record *record, GError **error)
{
    Search *search = table->context;
    Verdict verdict = verdict_in(search, table, record);
    bool is_second = verdict == search->row->verdict;
    if (verdict < VERDICT_FAIL || (search->earlier->len > 0) != is_second)
        return true;
    for (guint i = 0; i < table->columns->len; i++) {
        /* The preview keeps only a glimpse of most fields, so no more is compared. */
        uint64_t hash = field_hash(
            (Slice){record->fields[i].data, MIN(record->fields[i].size, GLIMPSE_BYTES)}, 0);
        const Column *column = table_column(table, i);
        if (!is_second)
            g_array_append_val(search->earlier, hash);
        else if (hash != g_array_index(search->earlier, uint64_t, i) && column->size > 0 &&
                 (!plan_uses(search->plan, i) || i == plan_column(search->plan, ROLE_GROUP)))
            g_ptr_array_add(search->differing,
                            (char *)arena_copy(search->arena, column->name, column->size));
    }
    if (!is_second)
        search->earlier_line = record->line;
    return !is_second || FAIL(error, ERROR_IO, "found");
}

static void search_again(Search *search, const char *path, const Table *table)
{
    static const Reader reader = {want_everything, look, NULL, NULL};
    ReadOptions options = *table->options;
    options.progress = NULL;
    options.pacing.full_rows = options.pacing.preview_rows;
    g_autoptr(Table) again = table_new(table->path, &options, NULL, &reader, search);

    source_read(again, path, NULL);
    batch_release(&search->batch);
}

void conflict_explain(const char *path, const Table *table, const Plan *plan, Slice key,
                      const BatchRow *row, GError **error)
{
    Search search = {.plan = plan,
                     .columns = table->columns->len,
                     .key = key,
                     .row = row,
                     .earlier = arena_array(table->arena, sizeof(uint64_t)),
                     .differing = arena_list(table->arena),
                     .arena = table->arena};
    if (strcmp(path, "-") != 0 && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        search_again(&search, path, table);

    GString *text = g_string_new((*error)->message);
    if (search.earlier_line > 0)
        g_string_append_printf(text, " (first in line %" PRIu64 ")", search.earlier_line);
    if (search.differing->len > 0)
        g_string_append_printf(text, ". The two rows also differ in %s", LIST(search.differing, 8));
    g_string_append(
        text, ". If a column is missing from the key, give each of the key's columns its "
              "own `--col problem=`, `--col dataset=`, `--col run=` or `--col trial=`; "
              "otherwise say which row counts with `--duplicates last`, `all`, `any` or `keep`");
    g_free((*error)->message);
    (*error)->message = g_string_free(text, FALSE);
}
