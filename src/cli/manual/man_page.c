#include "charts/catalogue.h"
#include "cli/manual/manual.h"

/* One line of text, after a request. */
static void append_line(GString *out, const char *request, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\e", 0);
    g_string_replace(escaped, "-", "\\-", 0);
    g_string_replace(escaped, "'", "\\(aq", 0);
    g_string_replace(escaped, "^", "\\(ha", 0);
    g_string_replace(escaped, "\"", "\\(dq", 0);
    g_string_append_printf(out, "%s\\&%s\n", request, escaped->str);
}

static void append_entry(GString *out, const char *term, const char *text)
{
    append_line(out, ".TP\n.B ", term);
    append_line(out, "", text);
}

static void append_option(GString *out, const Option *option)
{
    g_autoptr(GString) term = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(option->help);
    if (option->letter && option->name)
        g_string_printf(term, "-%c, ", option->letter);
    g_string_append_printf(term, "%s %s", option_spelling(option).text,
                           option->value ? option->value : "");
    const char *before = " [";
    for (const Command *const *command = commands; *command; command++) {
        if (option->commands & (*command)->bit) {
            g_string_append_printf(text, "%s%s", before, (*command)->name);
            before = ", ";
        }
    }
    append_entry(out, term->str, g_string_append_c(text, ']')->str);
}

void man_page_append(GString *out)
{
    g_string_append_printf(
        out,
        ".TH PASSGAP 1 \"\" \"passgap %s\" \"User Commands\"\n.ad l\n.nh\n.SH NAME\n"
        "passgap \\- the gap between pass@k and pass\\(hak in logs of repeated samples\n.SH "
        "SYNOPSIS\n.B passgap\n.I COMMAND\n.RI [ ARGUMENTS ]\n",
        passgap_version());
    append_line(out, ".SH DESCRIPTION\n", about_passgap);
    append_line(out, ".PP\n", about_logs);
    g_string_append(out, ".SH COMMANDS\n");
    for (const Command *const *command = commands; *command; command++) {
        g_autofree char *term = g_strjoin(" ", (*command)->name, (*command)->arguments, NULL);
        append_entry(out, term, (*command)->summary);
    }
    g_string_append(out, ".SH CHARTS\n");
    for (const ChartKind *const *chart = charts; *chart; chart++)
        append_entry(out, (*chart)->name, (*chart)->summary);
    g_string_append(out, ".SH OPTIONS\nIn square brackets are the commands that take each.\n");
    for (const Option *option = option_table; option->help; option++) {
        if (option->set)
            append_option(out, option);
        else
            append_line(out, ".SS ", option->help);
    }
    g_string_append(out, ".SH EXIT STATUS\n");
    for (int code = EXIT_DONE; code <= EXIT_IO; code++)
        append_entry(out, (const char[]){(char)('0' + code), '\0'}, exit_meanings[code]);
    g_string_append(out, ".SH ENVIRONMENT\n");
    append_entry(out, "NO_COLOR", "If set and not empty, messages have no colour.");
    g_string_append(out, ".SH EXAMPLES\n");
    for (const Command *const *command = commands; *command; command++) {
        for (const Example *example = (*command)->examples; example->line; example++) {
            g_autofree char *term = g_strconcat("passgap ", example->line, NULL);
            append_entry(out, term, example->effect);
        }
    }
}
