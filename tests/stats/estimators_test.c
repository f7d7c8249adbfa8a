#include "support/check.h"

#include <passgap/passgap.h>

TEST(one_problem)
{
    static const struct {
        const char *why;
        uint64_t n, c, k;
        double any, all;
    } cases[] = {
        {"k = 1 is plain accuracy", 10, 3, 1, 3.0 / 10, 3.0 / 10},
        {"3 of the 10 pairs both fail, and 1 passes twice", 5, 2, 2, 7.0 / 10, 1.0 / 10},
        {"too few failures to fill k", 10, 8, 3, 1, 56.0 / 120},
        {"nothing passes", 10, 0, 4, 0, 0},
        {"everything passes", 10, 10, 10, 1, 1},
        {"k = n sees every sample", 7, 1, 7, 1, 0},
        {"a rare success keeps its digits", 1000000, 1, 1, 1e-6, 1e-6},
        {"one failure among a billion", 1000000000, 999999999, 1000, 1, 1 - 1e-6},
    };
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        double any = NAN;
        double all = NAN;
        assert_int_equal(passgap_pass_at_k(cases[i].n, cases[i].c, cases[i].k, &any), PASSGAP_OK);
        assert_int_equal(passgap_pass_hat_k(cases[i].n, cases[i].c, cases[i].k, &all), PASSGAP_OK);
        assert_near(cases[i].why, any, cases[i].any, ROUNDING * cases[i].any);
        assert_near(cases[i].why, all, cases[i].all, ROUNDING * cases[i].all);
    }
}

TEST(only_certainty_is_0_or_1)
{
    double any = NAN;
    double all = NAN;
    passgap_pass_at_k(10000, 5000, 4000, &any);
    passgap_pass_hat_k(10000, 5000, 4000, &all);
    assert_true(any < 1 && any > 0.999);
    assert_true(all > 0 && all < 1e-300);
}

TEST(g_pass)
{
    static const struct {
        const char *why;
        uint64_t n, c, k;
        double tau, want;
    } cases[] = {
        {"3 or 4 of 4", 10, 7, 4, 0.75, 2.0 / 3},
        {"0.28 of 25 is 7, though not in floating point", 50, 14, 25, 0.28, 0.623193},
        {"tau = 0 is pass@k", 5, 2, 2, 0, 0.7},
        {"tau = 1 is pass^k", 5, 2, 2, 1, 0.1},
    };
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        double got = NAN;
        passgap_g_pass_at_k(cases[i].n, cases[i].c, cases[i].k, cases[i].tau, &got);
        assert_near(cases[i].why, got, cases[i].want, SIX_DECIMALS);
    }
}

TEST(bad_arguments_give_no_number)
{
    const passgap_counts one = {4, 2};
    const uint64_t falling[] = {2, 1};
    const double above_one = 1.5;
    double result = -1;
    passgap_curve_point points[2];
    passgap_production production;
    passgap_required_rates rates;
    passgap_estimate estimate;
    const passgap_status refused[] = {passgap_pass_at_k(3, 4, 1, &result),
                                      passgap_pass_at_k(0, 0, 1, &result),
                                      passgap_pass_hat_k(3, 1, 0, &result),
                                      passgap_pass_hat_k(3, 1, 1, NULL),
                                      passgap_pass_at_k(PASSGAP_MAX_N + 1, 1, 1, &result),
                                      passgap_g_pass_at_k(4, 2, 2, NAN, &result),
                                      passgap_curve(&one, 1, falling, 2, 0.95, points),
                                      passgap_curve(&one, 0, falling, 1, 0.95, points),
                                      passgap_curve(&one, 1, falling, 1, 95, points),
                                      passgap_production_from_rate(70, 3, &production),
                                      passgap_required_rate(1, 3, &rates),
                                      passgap_mean(&above_one, 1, 0.95, &estimate),
                                      passgap_p_drop(&one, NULL, 1, &result)};
    for (size_t i = 0; i < COUNT_IN(refused); i++)
        assert_int_equal(refused[i], PASSGAP_ERROR_ARGUMENT);
    assert_int_equal(passgap_pass_at_k(3, 1, 4, &result), PASSGAP_ERROR_K_ABOVE_N);
    assert_near("the result is left alone", result, -1, 0);
    for (passgap_status status = PASSGAP_OK; status < PASSGAP_ERROR_MEMORY; status++)
        assert_string_not_equal(passgap_status_message(status), passgap_status_message(status + 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_problem), cmocka_unit_test(only_certainty_is_0_or_1),
        cmocka_unit_test(g_pass), cmocka_unit_test(bad_arguments_give_no_number)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
