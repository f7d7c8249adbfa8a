#include "input/preview.h"

#include "input/field.h"

/* A very wide log ends its preview early, to bound the memory. */
#define MOST_PREVIEW_BYTES ((size_t)32 << 20)

void preview_add(Table *table, const Record *record)
{
    bool full = table->preview->len < table->options->pacing.full_rows;
    PreviewRow row = {g_new(Slice, table->columns->len), table->columns->len, record->line};
    for (guint i = 0; i < row.field_count; i++) {
        Slice field = record->fields[i];
        if (!table_column(table, i)->wanted)
            field.size = full ? MIN(field.size, GLIMPSE_BYTES) : 0;
        field.data = field.size == 0 ? ""
                                     : g_string_chunk_insert_len(table->preview_text, field.data,
                                                                 (gssize)field.size);
        row.fields[i] = field;
        table->preview_bytes += field.size + sizeof field;
    }
    g_array_append_val(table->preview, row);
}

bool preview_is_full(const Table *table)
{
    return table->preview->len >= table->options->pacing.preview_rows ||
           table->preview_bytes >= MOST_PREVIEW_BYTES;
}

void preview_clear(Table *table)
{
    EACH (PreviewRow, row, table->preview)
        g_free(row->fields);
    g_array_set_size(table->preview, 0);
    g_string_chunk_clear(table->preview_text);
}

Slice preview_field(const Table *table, guint row, guint column)
{
    const PreviewRow *held = &g_array_index(table->preview, PreviewRow, row);
    return column < held->field_count ? held->fields[column] : NO_SLICE;
}

bool preview_all(const Table *table, guint column, bool (*test)(Slice field))
{
    for (guint row = 0; row < table->preview->len; row++) {
        Slice field = preview_field(table, row, column);
        if (field.size > 0 && !test(field))
            return false;
    }
    return true;
}

static bool never(Slice field)
{
    (void)field;
    return false;
}

bool preview_is_empty(const Table *table, guint column)
{
    return preview_all(table, column, never);
}

bool preview_are_equal(const Table *table, guint a, guint b)
{
    for (guint row = 0; row < table->preview->len; row++)
        if (!slice_equal(preview_field(table, row, a), preview_field(table, row, b)))
            return false;
    return true;
}

GPtrArray *preview_values(const Table *table, guint column, guint most)
{
    GPtrArray *values = arena_list(table->arena);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 0; row < table->preview->len && values->len < most; row++) {
        Slice field = preview_field(table, row, column); /* Held fields end in a NUL. */
        if (field.size > 0 && g_hash_table_add(seen, (char *)field.data))
            g_ptr_array_add(values, (char *)field_text(table->arena, field));
    }
    return values;
}

const guint *preview_classes(const Table *table, const GArray *columns,
                             Slice (*last_field)(const Table *table, Slice field))
{
    guint *classes = ARENA_NEW(table->arena, guint, table->preview->len);
    uint64_t *hashes = ARENA_NEW(table->arena, uint64_t, table->preview->len);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint row = 0; row < table->preview->len; row++) {
        for (guint i = 0; i < columns->len; i++) {
            Slice field = preview_field(table, row, g_array_index(columns, guint, i));
            if (last_field && i + 1 == columns->len)
                field = last_field(table, field);
            hashes[row] = field_hash(field, hashes[row]);
        }
        const uint64_t *first = g_hash_table_lookup(firsts, &hashes[row]);
        if (!first)
            g_hash_table_add(firsts, &hashes[row]);
        classes[row] = first ? (guint)(first - hashes) : row;
    }
    return classes;
}

bool preview_varies_within(const Table *table, const guint *classes, guint column)
{
    for (guint row = 0; row < table->preview->len; row++)
        if (!slice_equal(preview_field(table, row, column),
                         preview_field(table, classes[row], column)))
            return true;
    return false;
}

bool preview_repeats(const Table *table, const guint *classes)
{
    for (guint row = 0; row < table->preview->len; row++)
        if (classes[row] != row)
            return true;
    return false;
}
