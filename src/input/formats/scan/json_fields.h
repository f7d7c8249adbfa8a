/* From a valid JSON value to the field that json-c would give. Each function is false where that is
 * json-c's business. */
#ifndef PASSGAP_INPUT_FORMATS_SCAN_JSON_FIELDS_H
#define PASSGAP_INPUT_FORMATS_SCAN_JSON_FIELDS_H

#include "input/formats/field.h"
#include "input/formats/list.h"
#include "input/formats/scan/json_syntax.h"

/* What is left of a page's scratch. No field is longer than its value. */
typedef struct {
    char *at, *end;
} Scratchpad;

static inline gunichar code_unit(const char *escape)
{
    gunichar unit = 0;
    for (size_t i = 2; i < 6; i++)
        unit = unit << 4 | (gunichar)((escape[i] & 15) + (escape[i] > '9' ? 9 : 0));
    return unit;
}

/* Versions of json-c differ on NUL, and on surrogates and characters that end like one. */
static inline bool unescape_unicode(Slice *rest, char **out)
{
    gunichar character = code_unit(rest->data);
    *rest = slice_from(*rest, 6);
    if (character >> 10 == 0xD800 >> 10 && slice_starts(*rest, "\\u") &&
        code_unit(rest->data) >> 10 == 0xDC00 >> 10) {
        character = 0x10000 + ((character & 0x3FF) << 10 | (code_unit(rest->data) & 0x3FF));
        *rest = slice_from(*rest, 6);
    }
    *out += g_unichar_to_utf8(character, *out);
    return character != 0 && (character & 0xF800) != 0xD800;
}

static inline bool unescape(Slice rest, char **out)
{
    static const char meanings[128] = {['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
                                       ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t'};
    while (rest.size > 0) {
        size_t plain = slice_find(rest, '\\');
        *out = slice_copy_short(*out, (Slice){rest.data, plain});
        rest = slice_from(rest, plain);
        if (rest.size > 0 && rest.data[1] != 'u') {
            *(*out)++ = meanings[rest.data[1] & 127];
            rest = slice_from(rest, 2);
        } else if (rest.size > 0 && !unescape_unicode(&rest, out)) {
            return false;
        }
    }
    return true;
}

/* A list of scalars loses its white space and its quotes. */
static inline bool compact_list(Slice list, char **out)
{
    char *to = *out;
    for (size_t i = 0; i < list.size; i++) {
        char c = list.data[i];
        if (c == '"') {
            Slice rest = slice_from(list, i + 1);
            Slice item = slice_split(&rest, '"');
            if (slice_find(item, '\\') < item.size || list_item_needs_quotes(item))
                return false;
            to = slice_copy_short(to, item);
            i += item.size + 1;
        } else if ((i > 0 && json_opens(c)) ||
                   (c == '-' && list.data[i + 1] == '0' && list.data[i + 2] != '.')) {
            return false;
        } else {
            *to = c;
            to += c > ' ';
        }
    }
    *out = to;
    return true;
}

/* `escapes` says whether a string may have any. */
static inline bool field_of_value(Slice value, bool escapes, Scratchpad *scratch, Slice *field)
{
    char first = value.data[0];
    *field = first == '"'   ? (Slice){value.data + 1, value.size - 2}
             : first == 'n' ? NO_SLICE
                            : value;
    if (first != '[' && (first != '"' || !escapes))
        return first != '{' && (first != '-' || !slice_equal(value, slice_of("-0")));
    char *start = scratch->at;
    bool made = value.size <= (size_t)(scratch->end - start) &&
                (first == '"' ? unescape : compact_list)(*field, &scratch->at);
    *field = (Slice){start, (size_t)(scratch->at - start)};
    return made;
}

/* Narrows a value to its member or element of this name, or to nothing. Of equal keys the last
 * counts. */
static inline bool step_into(Syntax *text, Slice *value, Slice step)
{
    const char *at = value->data;
    bool is_list = *at == '[';
    uint64_t index = 0;
    *value = NO_SLICE;
    if (!json_opens(*at) || *skip_space(text, at + 1) == (is_list ? ']' : '}') ||
        (is_list && !field_whole(step, &index)))
        return true;
    do {
        Slice key = NO_SLICE;
        at = skip_space(text, at + 1);
        at = is_list ? at : skip_key(text, at, &key);
        const char *after = at && (is_list || !text->escapes) ? skip_value(text, at, 0) : NULL;
        if (!after)
            return false;
        if (is_list ? index-- == 0 : slice_equal_short(key, step))
            *value = (Slice){at, (size_t)(after - at)};
        at = skip_space(text, after);
    } while (*at == ',');
    return true;
}

/* Of what lies at a dotted path within the value. */
static inline bool field_at_path(Syntax *text, Slice value, Slice path, Scratchpad *scratch,
                                 Slice *field)
{
    while (path.size > 0 && value.size > 0)
        if (!step_into(text, &value, slice_split(&path, '.')))
            return false;
    *field = NO_SLICE;
    return value.size == 0 || field_of_value(value, true, scratch, field);
}

#endif
