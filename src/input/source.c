#include "input/source.h"

#include "input/csv.h"
#include "input/harness/harness.h"
#include "input/json.h"

/* Formats that hold logs, but which passgap does not read. */
static const struct {
    size_t offset;
    const char *magic, *message;
} refusals[] = {
    {0, "PAR1",
     "is Parquet; convert it with `duckdb -c \"COPY (FROM 'log.parquet') TO 'log.csv'\"`"},
    {0, "\xD0\xCF\x11\xE0",
     "is an Excel workbook; convert it with `soffice --headless --convert-to csv log.xls`"},
    {0, "SQLite format 3",
     "is a SQLite database; export it with `sqlite3 -csv -header log.db 'SELECT * FROM results'`"},
    {257, "ustar", "is a tar archive; unpack it with `tar xf`, and pass the folder"},
};

const char *source_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

Stream *source_open(const char *path, Slice *head, GError **error)
{
    enum { HEAD_BYTES = 4096 };
    g_autoptr(Stream) stream = stream_open(path, error);
    if (!stream || !stream_peek(stream, HEAD_BYTES, head, error)) {
        error_locate(error, source_name(path), 0);
        return NULL;
    }
    return g_steal_pointer(&stream);
}

static bool has_json_under_a_comment(Slice head)
{
    bool commented =
        slice_starts(head, "#") || slice_starts(head, "//") || slice_starts(head, "```");
    slice_take(&head, '\n');
    return commented && slice_trim(head).size > 0 && json_starts(head);
}

static bool read_format(Table *table, Stream *stream, Slice head, GError **error)
{
    bool binary = slice_find(head, '\0') < head.size;
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++)
        if (head.size > refusals[i].offset && (binary || refusals[i].offset == 0) &&
            slice_starts(slice_from(head, refusals[i].offset), refusals[i].magic))
            return table_fail(table, error, ERROR_IO, "%s", refusals[i].message);
    if (slice_starts(head, "PK\x03\x04"))
        return inspect_read_zip(table, stream, error);
    if (json_starts(head))
        return json_read(table, stream, error);
    if (has_json_under_a_comment(head))
        return table_fail(
            table, error, ERROR_IO,
            "has a comment or a code fence above its JSON, which allows neither; remove it");
    if (slice_find(head, '\0') < MIN(slice_find(head, '\n'), slice_find(head, '\r')) ||
        slice_starts(head, "\x89PNG"))
        return table_fail(table, error, ERROR_NOT_A_LOG, "is not text; a log is CSV or JSON");
    return csv_read(table, stream, error);
}

bool source_read_stream(Table *table, Stream *stream, Slice head, GError **error)
{
    return read_format(table, stream, head, error) && table_finish(table, error);
}

bool source_read(Table *table, const char *path, GError **error)
{
    Slice head;
    g_autoptr(Stream) stream = source_open(path, &head, error);
    return stream && source_read_stream(table, stream, head, error);
}
