/* From a command line to settings. */
#include "base/error.h"
#include "base/prose.h"
#include "cli/commands.h"
#include "input/source/files.h"

#include <getopt.h>
#include <string.h>

/* What getopt_long returns for a long flag, plus its row in the table. */
enum { LONG_FLAG = 256, NO_FLAG = 1 };

static bool is_spelled(const Option *option, const char *typed)
{
    return option->set && (strcmp(typed, option_spelling(option).text) == 0 ||
                           (option->letter && typed[1] == option->letter && !typed[2]));
}

static bool fail_unknown(const Command *command, Arena *arena, const char *typed, GError **error)
{
    GPtrArray *own = arena_list(arena);
    unsigned elsewhere = 0;
    for (const Option *option = option_table; option->help; option++) {
        if (option->commands & command->bit)
            list_add(own, arena_printf(arena, "%s", option_spelling(option).text));
        if (is_spelled(option, typed) && (option->commands & command->bit))
            return FAIL(error, ERROR_USAGE, "%s takes no value; give it alone", Q(typed));
        elsewhere |= is_spelled(option, typed) ? option->commands : 0;
    }
    g_ptr_array_add(own, NULL);
    for (const Command *const *other = commands; *other; other++)
        if (elsewhere & (*other)->bit)
            return FAIL(error, ERROR_USAGE,
                        "`%s` does not take %s, which belongs to `%s`; see `passgap %s --help`",
                        command->name, Q(typed), (*other)->name, command->name);
    const char *near = suggestion(arena, typed, (const char *const *)own->pdata);
    return FAIL(error, ERROR_USAGE, "`%s` has no flag %s%s", command->name, Q(typed),
                *near ? near : arena_printf(arena, "; see `passgap %s --help`", command->name));
}

static bool add_argument(const Command *command, Settings *settings, const char *text,
                         GError **error)
{
    if (command->bit == IN_CALC)
        return FAIL(error, ERROR_USAGE,
                    "`calc` reads no log, and got %s; give `--rate P` or `-n N -c C`, or use "
                    "`passgap report`",
                    Q(text));
    if (command->bit == IN_PLOT && !settings->chart) {
        settings->chart = text;
        return true;
    }
    LogArgument log = files_parse_argument(settings->arena, text, settings->job.dataset);
    g_array_append_val(settings->job.logs, log);
    settings->dataset_unused = false;
    return *log.path || FAIL(error, ERROR_USAGE,
                             "the argument %s names no log; give a file, a folder or -", Q(text));
}

static const Option *option_for(const Command *command, int code)
{
    if (code >= LONG_FLAG)
        return &option_table[code - LONG_FLAG];
    for (const Option *option = option_table; option->help; option++)
        if ((option->commands & command->bit) && option->letter == code && code != 0)
            return option;
    return NULL;
}

static bool take(const Command *command, Settings *settings, int code, const char *argument,
                 GError **error)
{
    if (code == NO_FLAG)
        return add_argument(command, settings, optarg, error);
    const Option *option = option_for(command, code == ':' ? optopt : code);
    bool is_long = g_str_has_prefix(argument, "--");
    const char *typed =
        is_long ? arena_copy(settings->arena, argument, strcspn(argument, "="))
                : arena_printf(settings->arena, "-%c", option ? option->letter : optopt);
    /* getopt takes a flag's first letters for the flag, which a later release could make ambiguous.
     */
    if (!option || !is_spelled(option, typed))
        return fail_unknown(command, settings->arena, typed, error);
    if (code == ':')
        return FAIL(error, ERROR_USAGE, "%s needs a value, as in `%s %s`", Q(typed), typed,
                    option->value);
    list_add(settings->given, option);
    return option->set(settings, option, optarg, error);
}

bool command_parse(const Command *command, int count, char **arguments, Settings *settings,
                   GError **error)
{
    /* The dash keeps the logs in their place among the flags, which --dataset needs. */
    g_autoptr(GString) letters = g_string_new("-:");
    g_autoptr(GArray) words = g_array_new(TRUE, TRUE, sizeof(struct option));
    for (const Option *option = option_table; option->help; option++) {
        if ((option->commands & command->bit) && option->letter)
            g_string_append_printf(letters, "%c%s", option->letter, option->value ? ":" : "");
        if ((option->commands & command->bit) && option->name)
            g_array_append_vals(words,
                                &(struct option){option->name, option->value != NULL, NULL,
                                                 LONG_FLAG + (int)(option - option_table)},
                                1);
    }
    optind = 0;
    for (int at = 1, code;
         (code = getopt_long(count, arguments, letters->str,
                             (const struct option *)(void *)words->data, NULL)) != -1;
         at = optind)
        if (!take(command, settings, code, arguments[at], error))
            return false;
    for (int at = optind; at < count; at++)
        if (!add_argument(command, settings, arguments[at], error))
            return false;
    return settings->help || settings_finish(settings, error);
}
