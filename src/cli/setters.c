/* Reading the values of flags. */
#include "base/error.h"
#include "base/number_text.h"
#include "base/prose.h"
#include "base/rate.h"
#include "cli/options.h"
#include "input/formats/field.h"
#include "input/source/charset.h"

#include <string.h>

bool parse_whole(const Option *option, const char *text, uint64_t least, uint64_t most,
                 uint64_t *value, GError **error)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text + strspn(text, " "), 10, least, most, &number, NULL))
        return FAIL(error, ERROR_USAGE, "`%s` is %s, but must be a whole number from %s to %s",
                    option_spelling(option).text, Q(text), COUNT(least), COUNT(most));
    *value = number;
    return true;
}

bool parse_real(const Option *option, const char *text, double *value, GError **error)
{
    return (!strchr(text, ',') && field_real(slice_of(text), false, value)) ||
           FAIL(error, ERROR_USAGE, "`%s` is %s, but must be a number such as 0.5",
                option_spelling(option).text, Q(text));
}

bool parse_choice(const Option *option, const char *text, unsigned *index, GError **error)
{
    g_auto(GStrv) choices = option_choices(option);
    for (*index = 0; choices[*index]; ++*index)
        if (g_ascii_strcasecmp(choices[*index], text) == 0)
            return true;
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *all = g_strjoinv(", ", choices);
    return FAIL(error, ERROR_USAGE, "`%s` is %s, but takes one of %s%s",
                option_spelling(option).text, Q(text), all,
                suggestion(arena, text, (const char *const *)choices));
}

bool parse_enumerated(const Option *option, const char *text, unsigned first, unsigned *value,
                      GError **error)
{
    unsigned index;
    if (!parse_choice(option, text, &index, error))
        return false;
    *value = first + index;
    return true;
}

GPtrArray *parse_list(Arena *arena, const Option *option, const char *text, GError **error)
{
    GPtrArray *items = arena_list(arena);
    GString *item = arena_string(arena);
    for (const char *c = text;; c++) {
        if (*c && *c != ',') {
            c += g_str_has_prefix(c, "\\,");
            g_string_append_c(item, *c);
            continue;
        }
        Slice trimmed = slice_trim((Slice){item->str, item->len});
        if (trimmed.size == 0) {
            error_set(error, ERROR_USAGE, "`%s` is %s, which has an empty item; write it like `%s`",
                      option_spelling(option).text, Q(text), option->value);
            return NULL;
        }
        list_add(items, utf8_text(arena, trimmed));
        g_string_truncate(item, 0);
        if (!*c)
            return items;
    }
}

bool parse_pair(Arena *arena, const Option *option, const char *text, const char *equals,
                const char **key, GError **error)
{
    if (!equals)
        return FAIL(error, ERROR_USAGE, "`%s` is %s, but must have the form `%s`",
                    option_spelling(option).text, Q(text), option->value);
    *key = utf8_text(arena, (Slice){text, (size_t)(equals - text)});
    return true;
}

static void *field_of(Settings *settings, const Option *option)
{
    return (char *)settings + option->offset;
}

bool set_flag(Settings *settings, const Option *option, const char *text G_GNUC_UNUSED,
              GError **error G_GNUC_UNUSED)
{
    *(bool *)field_of(settings, option) = true;
    return true;
}

/* An unset shell variable gives an empty value, which must not pass for the default. */
bool set_path(Settings *settings, const Option *option, const char *text, GError **error)
{
    const char **field = field_of(settings, option);
    if (*field && strcmp(*field, text) != 0)
        notes_add(settings->job.notes, NOTE_UNUSED_FLAG,
                  "`%s` is given more than once. The last counts, so %s has no effect.",
                  option_spelling(option).text, Q(*field));
    *field = text;
    return *text || FAIL(error, ERROR_USAGE, "`%s` is empty; give it a value, or leave it out",
                         option_spelling(option).text);
}

bool set_text(Settings *settings, const Option *option, const char *text, GError **error)
{
    return set_path(settings, option, utf8_text(settings->arena, slice_of(text)), error);
}

bool set_share(Settings *settings, const Option *option, const char *text, GError **error)
{
    return rate_parse(text, RATE_OPEN, arena_printf(settings->arena, "`--%s`", option->name),
                      field_of(settings, option), error);
}

bool set_count(Settings *settings, const Option *option, const char *text, GError **error)
{
    return parse_whole(option, text, 1, PASSGAP_MAX_N, field_of(settings, option), error);
}
