#include "support/check.h"

#include <passgap/passgap.h>

TEST(a_what_if)
{
    passgap_production got;
    assert_int_equal(passgap_production_from_rate(0.7, 3, &got), PASSGAP_OK);
    assert_near("pass@3", got.pass_at_k, 0.973, ROUNDING);
    assert_near("pass^3", got.pass_hat_k, 0.343, ROUNDING);
    assert_near("the gap", got.gap, 0.63, ROUNDING);
    assert_near("the multiplier", got.resource_multiplier, 2.915452, SIX_DECIMALS);
    assert_near("1 + 0.3 + 0.09 attempts", got.expected_attempts, 1.39, ROUNDING);
}

TEST(risk_turns_at_its_bounds)
{
    static const struct {
        double rate;
        passgap_risk risk;
    } cases[] = {{0.901, PASSGAP_RISK_LOW},
                 {0.9, PASSGAP_RISK_MEDIUM},
                 {0.701, PASSGAP_RISK_MEDIUM},
                 {0.7, PASSGAP_RISK_HIGH}};
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        passgap_production got;
        passgap_production_from_rate(cases[i].rate, 1, &got);
        assert_int_equal(got.sla_risk, cases[i].risk);
    }
}

TEST(expected_attempts_sum_the_chances_of_going_on)
{
    for (uint64_t c = 0; c <= 12; c++) {
        double sum = 1;
        for (uint64_t k = 1; k <= 12; k++) {
            passgap_production got;
            passgap_production_from_counts(&(passgap_counts){12, c}, 1, k, &got);
            assert_near("expected attempts", got.expected_attempts, sum, 1e-12);
            sum += 1 - got.pass_at_k;
        }
    }
}

TEST(a_target)
{
    passgap_required_rates rates;
    uint64_t problems = 0;
    passgap_required_rate(0.99, 3, &rates);
    assert_near("all 3", rates.pass_hat_k, 0.996655, SIX_DECIMALS);
    assert_near("any of 3", rates.pass_at_k, 0.784557, SIX_DECIMALS);
    passgap_problems_to_assure(0.99, 0.95, &problems);
    assert_int_equal(problems, 368);
}

/* With one pass, pass@k is k / n; with one failure, pass^k is 1 - k / n. */
TEST(promises_are_exact_on_a_long_curve)
{
    passgap_promises got;
    passgap_find_promises(&(passgap_counts){10000, 1}, 1, 10000, 0.7321, 0.95, &got);
    assert_int_equal(got.min_k_any.estimate, 7321);
    assert_int_equal(got.min_k_any.assured, 0);
    assert_int_equal(got.max_k_all.estimate, 0);
    passgap_find_promises(&(passgap_counts){10000, 9999}, 1, 10000, 0.7321, 0.95, &got);
    assert_int_equal(got.max_k_all.estimate, 2679);
}

TEST(a_ranked_list)
{
    const passgap_ranking ranking = {(const double[]){0, 1, 0, 3}, 4, (const double[]){3, 1, 1}, 3};
    passgap_ranked_point points[2];
    double got = NAN;
    assert_int_equal(passgap_ranked_curve(&ranking, (const uint64_t[]){1, 5}, 2, points),
                     PASSGAP_OK);
    assert_near("success@1", points[0].success_at_k, 0, 0);
    assert_near("success@5", points[1].success_at_k, 1, 0);
    assert_near("precision divides by k", points[1].precision_at_k, 2.0 / 5, ROUNDING);
    assert_near("recall counts what was missed", points[1].recall_at_k, 2.0 / 3, ROUNDING);
    assert_near("nDCG", points[1].ndcg_at_k, (1 / log2(3) + 3 / log2(5)) / (3 + 1 / log2(3) + 0.5),
                ROUNDING);
    passgap_average_precision(&ranking, &got);
    assert_near("average precision", got, (1.0 / 2 + 2.0 / 4) / 3, ROUNDING);
    passgap_reciprocal_rank(&ranking, &got);
    assert_near("reciprocal rank", got, 0.5, 0);
    assert_int_equal(
        passgap_average_precision(&(passgap_ranking){ranking.grades, 4, ranking.relevant, 1}, &got),
        PASSGAP_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_what_if),
        cmocka_unit_test(risk_turns_at_its_bounds),
        cmocka_unit_test(expected_attempts_sum_the_chances_of_going_on),
        cmocka_unit_test(a_target),
        cmocka_unit_test(promises_are_exact_on_a_long_curve),
        cmocka_unit_test(a_ranked_list)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
