/* The plain path: a parser's records go to its table one by one, in order. */
#include "input/parser.h"

#include "input/limits.h"

typedef struct {
    Parser *parser;
    GError *error;
} Taking;

static bool take_in_order(void *context, const Record *scanned)
{
    Taking *taking = context;
    Table *table = taking->parser->table;
    Record record = {scanned->fields, taking->parser->line + scanned->line};
    return table_takes_scanned(table, &record) && table_add(table, &record, &taking->error);
}

static bool scan(Parser *parser, GArray *fields, Slice *bytes, GError **error)
{
    Taking taking = {parser, NULL};
    g_array_set_size(fields, MAX(parser->table->columns->len, 1));
    Scanned scanned =
        parser->scan(parser, *bytes, (Slice *)(void *)fields->data, take_in_order, &taking);
    parser->line += scanned.lines;
    *bytes = slice_from(*bytes, scanned.bytes);
    if (taking.error)
        g_propagate_error(error, taking.error);
    return !taking.error;
}

bool parser_refuse_long_record(const Parser *parser, uint64_t line, GError **error)
{
    error_set(error, ERROR_IO,
              "a record is longer than 256 MiB, the limit; look for an unclosed quote, or leave "
              "the long field out");
    error_locate(error, parser->table->path, line);
    return false;
}

static bool feed_line(Parser *parser, GString *pending, Slice *bytes, GError **error)
{
    Slice line = slice_take(bytes, parser->newline);
    bool whole = line.data[line.size - 1] == parser->newline;
    if (pending->len + line.size > MOST_RECORD_BYTES)
        return parser_refuse_long_record(parser, parser->line, error);
    if (pending->len > 0 || !whole) {
        g_string_append_len(pending, line.data, (gssize)line.size);
        line = (Slice){pending->str, pending->len};
    }
    if (!whole)
        return true;
    bool fed = parser->feed(parser, line, error);
    parser->line++;
    g_string_truncate(pending, 0);
    return fed;
}

bool parser_consume(Parser *parser, GString *pending, Slice bytes, GError **error)
{
    g_autoptr(GArray) fields = g_array_new(FALSE, FALSE, sizeof(Slice));
    while (bytes.size > 0) {
        bool between_records = pending->len == 0 && !parser->mid_record;
        if (between_records && parser->scan && !scan(parser, fields, &bytes, error))
            return false;
        if (bytes.size > 0 && !feed_line(parser, pending, &bytes, error))
            return false;
    }
    return true;
}
