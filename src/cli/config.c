#include "cli/config.h"

#include "input/slice.h"

bool set_config(Settings *settings G_GNUC_UNUSED, const Option *option G_GNUC_UNUSED,
                const char *text, GError **error)
{
    return *text || FAIL(error, ERROR_USAGE, "`--config` needs the path of a file");
}

char **config_arguments(const char *path, Arena *arena, GError **error)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) fault = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &text, &size, &fault)) {
        error_set(error, ERROR_IO, "cannot be read (%s); check the path after `--config`",
                  Q(fault->message));
        return NULL;
    }
    if (strlen(text) < size) {
        error_set(error, ERROR_USAGE, "holds a NUL byte; save it as text in UTF-8");
        return NULL;
    }
    /* GLib sees a comment only after a space or a line end. */
    g_autoptr(GString) line = g_string_new("passgap\n");
    g_string_append_printf(line, "%s\n", slice_skip(slice_of(text), UTF8_BOM).data);
    g_string_replace(line, "\r\n", "\n", 0);
    g_string_replace(line, "\t#", " #", 0);
    char **arguments = NULL;
    if (!g_shell_parse_argv(line->str, NULL, &arguments, NULL)) {
        error_set(error, ERROR_USAGE,
                  "has a quote that does not close; close it, or put a backslash before it");
        return NULL;
    }
    for (char **argument = arguments; *argument; argument++)
        arena_adopt(arena, *argument);
    return arena_adopt(arena, arguments);
}
