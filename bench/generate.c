/* Writes a seeded synthetic log to stdout.
 *
 *   generate grouped|shuffled|code|jsonl RUNS PROBLEMS SAMPLES */
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* About 1.3 kB of Python, with the quotes, commas and line ends that make a field hard. */
static void append_code(GString *out, GRand *random, bool json)
{
    static const char *const lines[] = {
        "def solve(items, limit=%d):",
        "    \"\"\"Return the best of %d candidates, in order.\"\"\"",
        "    total = sum(x * %d for x in items if x is not None)",
        "    if len(items) > %d:",
        "        raise ValueError(\"too many items: {}\".format(%d))",
        "    for i, item in enumerate(sorted(items), start=%d):",
        "        result[i] = max(result.get(i, 0), item + %d)",
        "    return [r for r in result.values() if r >= %d]"};
    for (int i = g_rand_int_range(random, 14, 38); i > 0; i--) {
        for (const char *c = lines[g_rand_int_range(random, 0, G_N_ELEMENTS(lines))]; *c; c++) {
            if (*c == '%')
                g_string_append_printf(out, "%d", g_rand_int_range(random, 0, 1000));
            else if (*c == '"')
                g_string_append(out, json ? "\\\"" : "\"\"");
            else
                g_string_append_c(out, *c);
            c += *c == '%';
        }
        g_string_append(out, json ? "\\n" : "\n");
    }
}

static guint32 *row_order(guint32 rows, bool shuffled)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    guint32 *order = g_new0(guint32, rows);
    for (guint32 i = 0; i < rows; i++) {
        guint32 place = shuffled ? (guint32)g_rand_int_range(random, 0, (gint32)i + 1) : i;
        order[i] = order[place];
        order[place] = i;
    }
    return order;
}

/* A row's verdict follows from its number, so that every order and format has the same counts. */
static double chance(guint64 number)
{
    number = (number + 1) * 0x9E3779B97F4A7C15U;
    number = (number ^ number >> 31) * 0xD6E8FEB86659FD93U;
    return (double)((number ^ number >> 32) & 0xFFFFFF) / 0x1000000;
}

int main(int count, char **arguments)
{
    if (count != 5)
        return 2;
    bool json = strcmp(arguments[1], "jsonl") == 0;
    bool code = json || strcmp(arguments[1], "code") == 0;
    guint32 problems = (guint32)g_ascii_strtoull(arguments[3], NULL, 10);
    guint32 samples = (guint32)g_ascii_strtoull(arguments[4], NULL, 10);
    guint32 rows = (guint32)g_ascii_strtoull(arguments[2], NULL, 10) * problems * samples;
    guint32 *order = row_order(rows, strcmp(arguments[1], "shuffled") == 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) line = g_string_new(json   ? ""
                                           : code ? "model,task_id,sample,completion,passed\n"
                                                  : "model,task_id,sample,passed\n");
    for (guint32 i = 0; i < rows; i++) {
        guint32 pair = order[i] / samples;
        bool passed = chance(order[i]) < 1.4 * chance(~(guint64)pair) - 0.2;
        g_string_append_printf(
            line,
            json
                ? "{\"model\": \"model-%u-instruct\", \"task_id\": \"Problem/%u\", \"sample\": %u, "
                : "model-%u-instruct,Problem/%u,%u,",
            pair / problems, pair % problems, order[i] % samples);
        if (code) {
            append_code(g_string_append(line, json ? "\"completion\": \"" : "\""), random, json);
            g_string_append(line, json ? "\", \"passed\": " : "\",");
        }
        g_string_append_printf(line, "%s%s\n", passed ? "true" : "false", json ? "}" : "");
        if (fwrite(line->str, line->len, 1, stdout) != 1)
            break;
        g_string_truncate(line, 0);
    }
    g_free(order);
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1;
}
