#include "analysis/rule.h"
#include "support/check.h"

TEST(rules_hold_unrounded)
{
    static const struct {
        const char *rule;
        double value;
        bool holds;
    } cases[] = {{"pass@1>=55%", 0.55, true},        {"pass@1>=55%", 0.5499999, false},
                 {"pass@1>=0.3", 0.3 - 1e-13, true}, {"pass^3.low > 0.4", 0.4, false},
                 {"gap@5<=0.3", 0.1 + 0.2, true},    {"change.pass^3>=-5%", -0.051, false},
                 {"problems>=164", 164, true},       {"unscored<=1%", 0.011, false}};
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        g_autoptr(Arena) arena = arena_new();
        Rule rule;
        assert_true(rule_parse(arena, cases[i].rule, &rule, NULL));
        if (rule_holds(&rule, cases[i].value) != cases[i].holds)
            fail_msg("%s on %g", cases[i].rule, cases[i].value);
    }
}

TEST(bad_rules_say_what_was_meant)
{
    static const struct {
        const char *rule, *message;
    } cases[] = {{"pass@1", "quotes"},
                 {"pass@1>=70", "did you mean 70%"},
                 {"pass@0>=0", "unknown"},
                 {"change.gap@2>=0", "unknown"},
                 {"problems>=1.5", "whole number"},
                 {"unscored<=1", "did you mean 1%"},
                 {"each>=nan", "no rate"}};
    for (size_t i = 0; i < COUNT_IN(cases); i++) {
        g_autoptr(Arena) arena = arena_new();
        Rule rule;
        g_autoptr(GError) error = NULL;
        if (rule_parse(arena, cases[i].rule, &rule, &error) ||
            !strstr(error->message, cases[i].message))
            fail_msg("%s: %s", cases[i].rule, error ? error->message : "accepted");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(rules_hold_unrounded),
                                       cmocka_unit_test(bad_rules_say_what_was_meant)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
