#include "base/number_text.h"
#include "support/check.h"

#include <glib.h>

static void assert_as_printf_writes(double x)
{
    char wanted[32];
    for (int digits = 15; digits == 15 || g_ascii_strtod(wanted, NULL) != x; digits++)
        g_snprintf(wanted, sizeof wanted, "%.*g", digits, x);
    assert_string_equal(EXACT(x), wanted);
}

TEST(exact_numbers_are_the_shortest_that_read_back)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int power = 0; power <= 1074; power++) {
        const double marks[] = {ldexp(1, -power), pow(10, -(power % 320)), power / 1000.0,
                                ldexp(power, -30)};
        for (size_t i = 0; i < COUNT_IN(marks); i++) {
            assert_as_printf_writes(marks[i]);
            assert_as_printf_writes(nextafter(marks[i], 0));
            assert_as_printf_writes(nextafter(marks[i], 2));
        }
        for (int i = 0; i < 100; i++)
            assert_as_printf_writes(
                ldexp(g_rand_double_range(random, -1, 1), i % 2 == 0 ? -power : -power % 20));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_numbers_are_the_shortest_that_read_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
