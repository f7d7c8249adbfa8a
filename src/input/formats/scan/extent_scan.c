/* Finding where a JSON string, object or array ends, by its quotes and brackets alone. */
#include "input/formats/scan/json_syntax.h"
#include "input/formats/scan/scanners.h"

size_t SCANNER(extent_scan)(Slice bytes, Nesting *nesting)
{
    Nesting own = *nesting;
    size_t base = 0;
    while (base < bytes.size && !own.has_ended) {
        size_t size = MIN(bytes.size - base, CHUNK_BYTES);
        Chunk chunk = chunk_load(bytes.data + base, size);
        uint64_t escaped = find_escaped(chunk_equal(&chunk, '\\'), &own.escaping);
        uint64_t quotes = chunk_equal(&chunk, '"') & ~escaped;
        uint64_t quoted = mask_running_parity(quotes) ^ own.quoted;
        /* Square and curly brackets differ in one bit. */
        uint64_t opening = chunk_match(&chunk, '[', 0xDF) & ~quoted;
        uint64_t closing = chunk_match(&chunk, ']', 0xDF) & ~quoted;
        uint64_t ends = own.is_string ? quotes & ~quoted : 0;
        uint64_t closed = 0;
        for (uint64_t left = own.is_string ? 0 : closing; left != 0 && ends == 0; left &= left - 1)
            ends = own.depth + mask_count(opening & mask_before_first(left)) == ++closed ? left : 0;
        own.depth += mask_count(opening) - closed;
        own.quoted = -(quoted >> 63);
        own.escaping = size < CHUNK_BYTES ? escaped >> size & 1 : own.escaping;
        own.has_ended = ends != 0;
        own.lines += mask_count(chunk_equal(&chunk, '\n') & mask_before_first(ends));
        base += ends != 0 ? mask_first(ends) + 1 : size;
    }
    *nesting = own;
    return base;
}
