/* The scanners against libcsv and json-c, on seeded logs with damage in them. */
#include "support/check.h"
#include "support/reading.h"

#define PICK(random, list) ((list)[g_rand_int_range(random, 0, (gint32)COUNT_IN(list))])

static bool one_in(GRand *random, int count)
{
    return g_rand_int_range(random, 0, count) == 0;
}

static void append_csv(GString *log, GRand *random, int rows)
{
    static const char *const ends[] = {"\n", "\n", "\r\n", "\r"};
    static const char *const separators[] = {",", ",", ";", "\t"};
    static const char *const ids[] = {"p", "a longer id with spaces ", "é", "task_id"};
    static const char *const texts[] = {
        "",
        "x",
        " padded ",
        "\"a,b\"",
        "\"say \"\"hi\"\"\"",
        "\"\"",
        "\"two\nlines, \"\"quoted\"\", and long enough to run well past one chunk of sixty-four "
        "bytes,\r\nand \"\"\"\" then well past another chunk of sixty-four bytes, to the end\""};
    static const char *const verdicts[] = {"true", "false", "true",   "false",    "1",
                                           "0",    "",      " pass ", "\"fail\"", "0.5"};
    const char *end = PICK(random, ends);
    const char *separator = PICK(random, separators);
    g_autofree char *header =
        g_strjoin(separator, "model", "task_id", "trial", "text", "cost", "passed", NULL);
    bool bare = one_in(random, 2);
    g_string_append_printf(log, "%s%s", header, end);
    for (int row = 0; row < rows; row++) {
        g_autofree char *id = g_strdup_printf("%s%d", ids[row / 4 % 4], row / 4 % 23);
        g_autofree char *trial = g_strdup_printf("%d", one_in(random, 400) ? 0 : row * 3);
        g_autofree char *line = g_strjoin(
            separator, one_in(random, 5) ? "b" : "a", id, trial, bare ? "x" : PICK(random, texts),
            "0.25", verdicts[g_rand_int_range(random, 0, bare ? 7 : (gint32)COUNT_IN(verdicts))],
            NULL);
        g_string_append_printf(log, "%s%s%s", one_in(random, 200) ? header : line, end,
                               one_in(random, 50) ? end : "");
    }
}

static void append_records(GString *log, GRand *random, int rows, const char *parting)
{
    static const char *const ids[] = {"7",
                                      "\"p\"",
                                      "\"a\\/b\\t\"",
                                      "\"\\u00e9\\u20AC\"",
                                      "12345678901234567890123",
                                      "1.50",
                                      "\"q\\\"\"",
                                      "\"\\ud83d\\ude00\"",
                                      "\"\\ud836\\udc00\"",
                                      "\"\\ud83dx\"",
                                      "[1, \"a\", -0]",
                                      "[ \"b\", null , \"c,\"]"};
    static const char *const extras[] = {
        "null",
        "NaN",
        "-1e5",
        "[1, {\"a\": [true]}]",
        "{}",
        "\"\\ud800 \\u0000\"",
        "\"def f():\\n\\treturn \\\"a\\\\\\\\\\\" + 'long enough to run well past one chunk of "
        "sixty-four bytes\\\\'\\n]}\""};
    static const char *const verdicts[] = {
        "true", "false",    "true",          "false", "null",
        "1.0",  "\"pass\"", "[true, false]", "[]",    "[ \"pass\" ,0, null]"};
    static const char *const models[] = {"\"model\": \"a\", ", "\"model\": \"a\", ",
                                         "\"model\" :\"b\",", "\"id\": 1, \"model\": \"a\", "};
    static const char *const inner[] = {"{\"y\": true}",
                                        "{\"y\": [0, 1]}",
                                        "{\"z\": {\"y\": 1}, \"y\": 0}",
                                        "{\"y\": 1, \"y\": 0}",
                                        "{\"\\u0079\": 1}",
                                        "{\"y\": 1}, \"x\": 3",
                                        "[1]",
                                        "{\"y\": 0}, \"x.y\": 1"};
    for (int row = 0; row < rows; row++)
        g_string_append_printf(
            log, "%s%s{%s\"task_id\":%s, \"trial\": %d, \"text\": %s, \"x\": %s, \"passed\": %s}",
            row > 0 ? parting : "", one_in(random, 40) ? " \r\n\n" : "",
            *parting == ',' && one_in(random, 3) ? "" : PICK(random, models), PICK(random, ids),
            (int)log->len, PICK(random, extras), PICK(random, inner), PICK(random, verdicts));
}

static void append_json(GString *log, GRand *random, int rows)
{
    append_records(log, random, rows, "\n");
    g_string_append_c(log, '\n');
}

/* Lists of records, with values to inherit around them. */
static void append_document(GString *log, GRand *random, int rows)
{
    static const char *const shapes[][3] = {
        {"{\"model\": \"m\", \"results\": [", "], \"other\": 1, \"more\": [", "]}"},
        {"{\"id\": \"job\", \"task\": \"t\", \"model\": \"m\", \"r\": {\"p\": [", "], \"q\": [",
         "]}}"},
        {"{\"task_id\": \"p\", \"model\": \"m\", \"rollouts\": [",
         "]}\n{\"model\": \"n\", \"id\": 2, \"rollouts\": [", "]}\n"},
        {"[{\"model\": \"m\", \"task_id\": 1, \"passed\": 1},", ", ", "\n]"}};
    const char *const *shape = PICK(random, shapes);
    const char *parting = one_in(random, 2) ? ",\n " : ",";
    for (int part = 0; part < 2; part++)
        append_records(g_string_append(log, shape[part]), random, 1 + rows / 2, parting);
    g_string_append(log, shape[2]);
}

static void damage(GString *log, GRand *random)
{
    static const char bytes[] = "\"\",,\n\r\\{}[]: \t\0\xFF"
                                "0e-";
    for (int count = g_rand_int_range(random, -2, 4); count > 0; count--) {
        gssize at = g_rand_int_range(random, 0, (gint32)log->len);
        if (one_in(random, 8) && at > 0)
            g_string_truncate(log, (size_t)at);
        else if (one_in(random, 2) && log->len > 1)
            g_string_erase(log, at, 1);
        else
            g_string_insert_c(log, at, PICK(random, bytes));
    }
}

static void check_logs(void (*append)(GString *, GRand *, int))
{
    for (guint32 seed = 0; seed < 400; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) log = g_string_new(NULL);
        append(log, random, one_in(random, 10) ? 900 : g_rand_int_range(random, 1, 60));
        damage(log, random);
        unsigned choices = (unsigned)g_rand_int_range(random, 0, one_in(random, 2) ? 16 : 128);
        size_t block_bytes = (size_t)g_rand_int_range(random, 16, one_in(random, 3) ? 30000 : 700);
        g_autofree char *difference =
            scanner_difference((Slice){log->str, log->len}, choices, 1 + seed % 4, block_bytes);
        if (difference)
            fail_msg("seed %u, %s", seed, difference);
    }
}

TEST(csv_is_read_as_libcsv_reads_it)
{
    check_logs(append_csv);
}

TEST(json_lines_are_read_as_json_c_reads_them)
{
    check_logs(append_json);
}

TEST(documents_are_read_as_json_c_reads_them)
{
    check_logs(append_document);
}

TEST(no_block_boundary_moves_the_line_of_an_error)
{
    Slice log = slice_of("task_id,code,passed\r\na,,1\r\nb,,0\r\nc,,1\r\nd,\"x\r\ne,\"\"y\"\","
                         "1\r\n\",1\r\n\r\nf,,0\r\ng,,maybe\r\n");
    g_autoptr(Arena) arena = arena_new();
    g_auto(Scratch) file = scratch_new(log);
    ReadOptions options = options_from_bits(arena, 0);
    options.pacing.threads = 3;
    for (options.pacing.block_bytes = 1; options.pacing.block_bytes <= log.size;
         options.pacing.block_bytes++) {
        g_autofree char *text = reading_as_text(&file, &options);
        assert_non_null(strstr(text, ":10: "));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(csv_is_read_as_libcsv_reads_it),
        cmocka_unit_test(json_lines_are_read_as_json_c_reads_them),
        cmocka_unit_test(documents_are_read_as_json_c_reads_them),
        cmocka_unit_test(no_block_boundary_moves_the_line_of_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
