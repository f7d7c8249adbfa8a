/* Tables, and the spans of prose, in each markup. */
#include "report/markup.h"
#include "report/tables/fit.h"
#include "report/tables/table.h"
#include "support/check.h"

TEST(a_cell_stays_under_its_title)
{
    g_autoptr(Arena) arena = arena_new();
    Table *table = table_new(arena);
    assert_string_equal(table_markdown(table, &markup_markdown), "");
    table_add_row(table);
    cell_words(table, "A", "a1");
    cell_number(table, "C", "1");
    table_add_row(table);
    cell_number(table, "B", "2");
    cell_words(table, "A", "a2");
    cell_number(table, "B", "3");
    assert_string_equal(
        table_markdown(table, &markup_markdown),
        "| A | C | B | B |\n|:--|--:|--:|--:|\n| a1 | 1 |  |  |\n| a2 |  | 2 | 3 |");
}

TEST(each_markup_has_its_form)
{
    g_autoptr(Arena) arena = arena_new();
    Table *table = table_new(arena);
    table_add_row(table);
    cell_name(table, "Run", "a|_b");
    cell_estimate(table, metric_name(&metric_pass_hat_k, 2, arena), (Estimate){0.5, 0.25, 0.75},
                  UNIT_PERCENT);
    cell_stress(table, true);
    GString *latex = arena_string(arena);
    Fit fit = table_fit(table, 200, true);
    table_append_latex(latex, table, &fit, "");
    const char *const facts[][2] = {
        {table_markdown(table, &markup_markdown),
         "| Run | pass^2 |\n|:--|--:|\n| `a\\|_b` | **50.0%** [25.0, 75.0] |"},
        {table_markdown(table, &markup_page),
         "<strong>50.0%</strong> <small>[25.0, 75.0]</small> |"},
        {table_terminal(table), "Run         pass^2\na|_b         50.0%\n      [25.0, 75.0]"},
        {latex->str,
         "Run & pass$^{2}$ \\\\\n\\midrule\na\\textbar{}\\_b & \\textbf{50.0\\%} \\\\[-0.6ex]\n"},
    };
    for (size_t i = 0; i < COUNT_IN(facts); i++)
        if (!strstr(facts[i][0], facts[i][1]))
            fail_msg("%s", facts[i][0]);
}

TEST(a_name_is_never_typeset)
{
    g_autofree char *text =
        prose_render(PASS_HAT_K " of " OUTSIDE("top k pass^k") " over " K, &markup_latex);
    assert_string_equal(text, "pass$^{k}$ of top k pass\\textasciicircum{}k over $k$");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_cell_stays_under_its_title),
                                       cmocka_unit_test(each_markup_has_its_form),
                                       cmocka_unit_test(a_name_is_never_typeset)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
