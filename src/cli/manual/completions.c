#include "charts/catalogue.h"
#include "cli/manual/manual.h"

#include <string.h>

static bool takes_path(const Option *option)
{
    return option->value &&
           g_strv_contains((const char *const[]){"FILE", "DIR", "LOG", NULL}, option->value);
}

/* With spaces between; empty where the value is free. */
static char *choice_words(const Option *option)
{
    g_auto(GStrv) choices = option_choices(option);
    return choices ? g_strjoinv(" ", choices) : g_strdup("");
}

static void append_chart_names(GString *out)
{
    for (const ChartKind *const *chart = charts; *chart; chart++)
        g_string_append_printf(out, "%s%s", chart == charts ? "" : " ", (*chart)->name);
}

static void append_bash_command(GString *out, const Command *command)
{
    g_string_append_printf(out, "    %s)\n        case $3 in\n", command->name);
    g_autoptr(GString) flags = g_string_new(NULL);
    for (const Option *option = option_table; option->help; option++) {
        if (!(option->commands & command->bit))
            continue;
        g_autofree char *words = choice_words(option);
        g_string_append_printf(flags, " %s", option_spelling(option).text);
        if (option->value && !takes_path(option))
            g_string_append_printf(out, "        %s) words='%s' ;;\n", option_spelling(option).text,
                                   words);
    }
    if (command->bit == IN_PLOT) {
        append_chart_names(g_string_append(out, "        plot) words='"));
        g_string_append(out, "' ;;\n");
    }
    g_string_append_printf(out, "        *) [[ $2 == -* ]] && words='%s' ;;\n        esac ;;\n",
                           flags->str + 1);
}

/* Where nothing is offered, bash falls back on file names. */
void bash_completion_append(GString *out)
{
    g_string_append(out, "# bash completion for passgap\n_passgap() {\n    local words=\n    case "
                         "${COMP_WORDS[1]} in\n");
    for (const Command *const *command = commands; *command; command++)
        append_bash_command(out, *command);
    g_string_append(out, "    esac\n    ((COMP_CWORD == 1)) && words='");
    for (const Command *const *command = commands; *command; command++)
        g_string_append_printf(out, "%s ", (*command)->name);
    g_string_append(out, "--help --version'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- "
                         "\"$2\")\n}\ncomplete -o default -F _passgap passgap\n");
}

static void append_zsh_option(GString *out, const Option *option)
{
    g_autofree char *words = choice_words(option);
    g_autoptr(GString) spec = g_string_new(NULL);
    g_autofree char *help = g_strndup(option->help, strcspn(option->help, ":;("));
    g_string_printf(spec, "*%s[%s]", option_spelling(option).text, g_strchomp(help));
    if (takes_path(option))
        g_string_append(spec, ":path:_files");
    else if (option->value)
        g_string_append_printf(spec, *words ? ":value:(%s)" : ":value:%s ", words);
    g_autofree char *quoted = g_shell_quote(spec->str);
    g_string_append_printf(out, " \\\n        %s", quoted);
    if (option->letter && option->name)
        g_string_append_printf(out, " \\\n        '*-%c%s", option->letter, strchr(quoted, '['));
}

void zsh_completion_append(GString *out)
{
    g_string_append(out, "#compdef passgap\nif ((CURRENT == 2)); then\n    local -a commands=(\n");
    for (const Command *const *command = commands; *command; command++) {
        g_autofree char *entry = g_strjoin(":", (*command)->name, (*command)->summary, NULL);
        g_autofree char *quoted = g_shell_quote(entry);
        g_string_append_printf(out, "        %s\n", quoted);
    }
    g_string_append(out, "    )\n    _describe command commands\n    return\nfi\nshift "
                         "words\n((CURRENT--))\ncase $words[1] in\n");
    for (const Command *const *command = commands; *command; command++) {
        g_string_append_printf(out, "%s)\n    _arguments", (*command)->name);
        for (const Option *option = option_table; option->help; option++)
            if (option->commands & (*command)->bit)
                append_zsh_option(out, option);
        if ((*command)->bit == IN_PLOT) {
            append_chart_names(g_string_append(out, " \\\n        '1:chart:("));
            g_string_append(out, ")'");
        }
        g_string_append(out, " \\\n        '*:log:_files' ;;\n");
    }
    g_string_append(out, "esac\n");
}
