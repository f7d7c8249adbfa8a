/* The CSV scanner. A record is regular if it has the header's number of fields, every quote in it
 * opens a field, closes one or is doubled, and no wanted field holds a doubled quote. */
#include "input/csv.h"
#include "input/masks.h"

enum { MOST_SCANNED_FIELDS = 1024 };

/* What one chunk passes on to the next. */
typedef struct {
    uint64_t quoted;        /* all bits, inside quotes */
    uint64_t may_open;      /* 1 where a quote may open at the next byte */
    uint64_t after_closing; /* 1 where the last byte closed a quote */
} Carry;

typedef struct {
    uint64_t boundaries; /* separators and line ends outside quotes, up to any irregular quote */
    uint64_t ends, newlines, quoted;
    bool irregular;
} Structure;

static inline Structure find_structure(const Chunk *chunk, char separator, char newline,
                                       Carry *carry)
{
    uint64_t quotes = chunk_equal(chunk, '"');
    uint64_t newlines = chunk_equal(chunk, newline);
    uint64_t ends = newlines | chunk_equal(chunk, (char)('\n' + '\r' - newline));
    uint64_t quoted = mask_running_parity(quotes) ^ carry->quoted;
    uint64_t boundaries = (chunk_equal(chunk, separator) | ends) & ~quoted;
    uint64_t opening = quotes & quoted;
    uint64_t closing = quotes & ~quoted;
    uint64_t irregular = (opening & ~((boundaries | closing) << 1 | carry->may_open)) |
                         ((closing << 1 | carry->after_closing) & ~(boundaries | opening));
    *carry = (Carry){-(quoted >> 63), (boundaries | closing) >> 63, closing >> 63};
    return (Structure){boundaries & mask_before_first(irregular), ends, newlines, quoted,
                       irregular != 0};
}

/* The field as libcsv gives it. False where that takes more than narrowing the slice. */
static inline bool unwrap(Slice *field)
{
    if (field->size == 0 ||
        ((guchar)field->data[0] > '"' && (guchar)field->data[field->size - 1] > ' '))
        return true;
    if (field->data[0] != '"') {
        *field = slice_trim(*field);
        return true;
    }
    *field = (Slice){field->data + 1, field->size - 2};
    return slice_find(*field, '"') == field->size;
}

/* Field i lies between starts[i] and the byte before starts[i + 1]. */
static inline Slice field_at(const char *data, const uint32_t *starts, guint i)
{
    return (Slice){data + starts[i], starts[i + 1] - starts[i] - 1};
}

/* A repeated header, an empty row and a BOM are the reader's business. One field that is
 * plainly no column's name rules the first two out. */
static inline bool is_plainly_a_row(const CsvShape *shape, const char *data, const uint32_t *starts)
{
    if ((guchar)data[starts[0]] == 0xEF)
        return false;
    for (guint i = 0; i < shape->field_count; i++) {
        Slice field = field_at(data, starts, i);
        if (!unwrap(&field))
            return false;
        if (field.size > 0 && (guchar)(field.data[0] - '!') < 0x5E &&
            !is_white(field.data[field.size - 1]) &&
            (shape->name_sizes[(guchar)field.data[0]] >> field.size % 64 & 1) == 0)
            return true;
    }
    return false;
}

static inline bool cut_fields(const CsvShape *shape, const char *data, const uint32_t *starts,
                              Slice *fields)
{
    const GArray *wanted = shape->parser.table->wanted;
    const guint *columns = (const guint *)(void *)wanted->data;
    for (guint i = 0, count = wanted->len; i < count; i++) {
        Slice field = field_at(data, starts, columns[i]);
        if (!unwrap(&field))
            return false;
        fields[columns[i]] = field;
    }
    return is_plainly_a_row(shape, data, starts);
}

Scanned csv_scan(const Parser *parser, Slice bytes, Slice *fields, TakeRecord take, void *context)
{
    const CsvShape *shape = (const CsvShape *)parser;
    const guint expected = shape->field_count;
    Scanned done = {0, 0};
    if (expected < 2 || expected > MOST_SCANNED_FIELDS || expected != parser->table->columns->len)
        return done;
    for (guint i = 0; i < expected; i++)
        fields[i] = NO_SLICE;

    uint32_t starts[MOST_SCANNED_FIELDS + 1 + CHUNK_BYTES];
    guint count = 0;
    uint64_t quoted_lines = 0; /* line ends inside quotes, so far in this record */
    Carry carry = {0, 1, 0};
    starts[0] = 0;
    for (size_t base = 0; base < bytes.size && count <= expected; base += CHUNK_BYTES) {
        Chunk chunk = chunk_load(bytes.data + base, bytes.size - base);
        Structure found = find_structure(&chunk, shape->separator, parser->newline, &carry);
        uint64_t inner_lines = found.newlines & found.quoted;
        for (uint64_t left = found.boundaries; left != 0; left &= left - 1) {
            unsigned bit = mask_first(left);
            uint32_t next = (uint32_t)base + bit + 1;
            starts[++count] = next;
            if ((found.ends >> bit & 1) == 0)
                continue;
            bool blank = next == done.bytes + 1;
            if (!blank && (count != expected || !cut_fields(shape, bytes.data, starts, fields) ||
                           !take(context, &(Record){fields, done.lines})))
                return done;
            if (inner_lines != 0) {
                quoted_lines += mask_count(inner_lines & mask_before_first(left));
                inner_lines &= ~mask_before_first(left);
            }
            done = (Scanned){next, done.lines + quoted_lines + (found.newlines >> bit & 1)};
            starts[0] = next;
            count = 0;
            quoted_lines = 0;
        }
        if (found.irregular)
            break;
        if (found.quoted != 0)
            quoted_lines += mask_count(inner_lines);
    }
    return done;
}

/* In regular CSV a quote after plain text closes, and a quote before plain text opens. The first
 * such quote tells whether the block starts inside quotes. */
static bool starts_quoted(Slice block, char separator)
{
    const char structural[] = {separator, '"', '\n', '\r'};
    bool odd = false;
    for (size_t at = 0; (at += slice_find(slice_from(block, at), '"')) + 1 < block.size; at++) {
        if (at > 0 && !memchr(structural, block.data[at - 1], sizeof structural))
            return !odd;
        if (!memchr(structural, block.data[at + 1], sizeof structural))
            return odd;
        odd = !odd;
    }
    return false;
}

size_t csv_guess_start(const Parser *parser, Slice block)
{
    Slice glance = {block.data, MIN(block.size, 65536)};
    uint64_t carry = starts_quoted(glance, ((const CsvShape *)parser)->separator) ? UINT64_MAX : 0;
    for (size_t base = 0; base < block.size; base += CHUNK_BYTES) {
        Chunk chunk = chunk_load(block.data + base, block.size - base);
        uint64_t quoted = mask_running_parity(chunk_equal(&chunk, '"')) ^ carry;
        uint64_t ends = chunk_equal(&chunk, parser->newline) & ~quoted;
        if (ends != 0)
            return base + mask_first(ends) + 1;
        carry = -(quoted >> 63);
    }
    return block.size;
}
