/* A line-based format, as the block reader drives it.
 *
 * `feed` is the authority on what the format means. `scan` is a shortcut: it takes regular records
 * for as long as there are any, and whatever it stops at goes to `feed`.
 */
#ifndef PASSGAP_INPUT_PARSER_H
#define PASSGAP_INPUT_PARSER_H

#include "input/stream.h"
#include "input/table.h"

typedef struct {
    size_t bytes;
    uint64_t lines;
} Scanned;

/* Gets a record whose line counts from 0 at the start of the scan. False leaves it unread. */
typedef bool (*TakeRecord)(void *context, const Record *record);

typedef struct Parser Parser;
struct Parser {
    Table *table;
    char newline;
    uint64_t line;
    bool mid_record; /* `feed` has seen part of a record */

    /* One whole line with its line end, which only the last may lack. Locates its errors. */
    bool (*feed)(Parser *parser, Slice line, GError **error);
    bool (*finish)(Parser *parser, GError **error);

    /* Both are safe on any thread. `scan` may be NULL; it needs room for a field a column. */
    Scanned (*scan)(const Parser *parser, Slice bytes, Slice *fields, TakeRecord take,
                    void *context);
    size_t (*guess_start)(const Parser *parser, Slice block);
};

/* Reads the rest of the stream into the parser's table. */
bool blocks_read(Parser *parser, Stream *stream, GError **error);

/* One step of that, on the calling thread. `pending` carries a part of a line between steps. */
bool parser_consume(Parser *parser, GString *pending, Slice bytes, GError **error);

/* Locates the error for a record past the limit, and is false. */
bool parser_refuse_long_record(const Parser *parser, uint64_t line, GError **error);

#endif
