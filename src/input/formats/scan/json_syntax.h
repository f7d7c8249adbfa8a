/* Passing over valid JSON. Each skip_ function takes a position and returns the one after what it
 * passed, or NULL. */
#ifndef PASSGAP_INPUT_FORMATS_SCAN_JSON_SYNTAX_H
#define PASSGAP_INPUT_FORMATS_SCAN_JSON_SYNTAX_H

#include "input/formats/json/json.h"
#include "input/formats/scan/masks.h"

enum { MOST_SCANNED_DEPTH = 32 };

typedef struct {
    const char *end; /* of the text; a line feed or a closing bracket stands there, and stops all */
    char blank;      /* a line feed where that is white space, and else a space */
    bool escapes;    /* in the last string that was skipped */
} Syntax;

static inline const char *skip_space(const Syntax *text, const char *at)
{
    while ((guchar)*at <= ' ' && (*at == ' ' || *at == text->blank || *at == '\t' || *at == '\r'))
        at++;
    return at;
}

static inline bool is_escape(const char *at)
{
    if (*at != 'u')
        return *at != '\0' && strchr("\"\\/bfnrt", *at);
    return g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2]) && g_ascii_isxdigit(at[3]) &&
           g_ascii_isxdigit(at[4]);
}

/* The bytes that follow an escaping backslash. In a run of backslashes every second one escapes;
 * adding a run's first bit carries through it, which tells runs on odd bits from those on even. */
static inline uint64_t find_escaped(uint64_t backslashes, uint64_t *carry)
{
    const uint64_t even = 0x5555555555555555U;
    backslashes &= ~*carry;
    uint64_t firsts = backslashes & ~(backslashes << 1);
    uint64_t even_runs = backslashes & ~(backslashes + (firsts & even));
    uint64_t escaping = (even_runs & even) | (backslashes & ~even_runs & ~even);
    uint64_t escaped = escaping << 1 | *carry;
    *carry = escaping >> 63;
    return escaped;
}

static inline const char *skip_string(Syntax *text, const char *at)
{
    uint64_t carry = 0;
    uint64_t any_escaped = 0;
    for (at++;; at += CHUNK_BYTES) {
        Chunk chunk = chunk_load(at, (size_t)(text->end - at));
        uint64_t quotes = chunk_equal(&chunk, '"');
        uint64_t backslashes = chunk_equal(&chunk, '\\');
        uint64_t escaped = find_escaped(backslashes, &carry);
        uint64_t stops = (quotes & ~escaped) | chunk_controls(&chunk);
        escaped &= mask_before_first(stops);
        any_escaped |= escaped;
        uint64_t unusual = escaped & ~(quotes | backslashes | chunk_equal(&chunk, 'n'));
        for (; unusual != 0; unusual &= unusual - 1)
            if (!is_escape(at + mask_first(unusual)))
                return NULL;
        if (stops == 0)
            continue;
        text->escapes = any_escaped != 0;
        return at[mask_first(stops)] == '"' ? at + mask_first(stops) + 1 : NULL;
    }
}

static inline const char *skip_digits(const char *at)
{
    const char *start = at;
    while ((guchar)(*at - '0') <= 9)
        at++;
    return at > start ? at : NULL;
}

static inline const char *skip_number(const char *at)
{
    at += *at == '-';
    at = *at == '0' ? at + 1 : skip_digits(at);
    if (at && *at == '.')
        at = skip_digits(at + 1);
    if (at && (*at == 'e' || *at == 'E'))
        at = skip_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    return at;
}

static inline const char *skip_scalar(Syntax *text, const char *at)
{
    static const char *const rare[] = {"null", "NaN", "Infinity", "-Infinity"};
    Slice rest = {at, (size_t)(text->end - at)};
    if (*at == '"')
        return skip_string(text, at);
    if ((guchar)(*at - '0') <= 9)
        return skip_number(at);
    /* Which of the two a verdict is cannot be guessed, so no branch asks. */
    bool is_false = *at == 'f';
    if (rest.size > 4 && memcmp(at + is_false, &"truealse"[is_false * strlen("true")], 4) == 0)
        return at + 4 + is_false;
    for (size_t i = 0; i < G_N_ELEMENTS(rare); i++)
        if (slice_starts(rest, rare[i]))
            return at + strlen(rare[i]);
    return skip_number(at);
}

static inline const char *skip_colon(const Syntax *text, const char *at)
{
    at = skip_space(text, at);
    return *at == ':' ? skip_space(text, at + 1) : NULL;
}

/* Past a key and its colon, to the value. */
static inline const char *skip_key(Syntax *text, const char *at, Slice *key)
{
    const char *after = *at == '"' ? skip_string(text, at) : NULL;
    if (!after)
        return NULL;
    *key = (Slice){at + 1, (size_t)(after - at) - 2};
    return skip_colon(text, after);
}

static inline const char *skip_closing(const Syntax *text, const char *at, char closing)
{
    return at && at < text->end && *at == closing ? at + 1 : NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by MOST_SCANNED_DEPTH. */
static inline const char *skip_value(Syntax *text, const char *at, unsigned depth)
{
    if (!json_opens(*at))
        return skip_scalar(text, at);
    char closing = *at == '{' ? '}' : ']';
    if (depth == MOST_SCANNED_DEPTH)
        return NULL;
    if (*skip_space(text, at + 1) == closing)
        return skip_closing(text, skip_space(text, at + 1), closing);
    do {
        Slice key;
        at = skip_space(text, at + 1);
        at = closing == '}' ? skip_key(text, at, &key) : at;
        at = at ? skip_value(text, at, depth + 1) : NULL;
        at = at ? skip_space(text, at) : NULL;
    } while (at && *at == ',');
    return skip_closing(text, at, closing);
}

#endif
