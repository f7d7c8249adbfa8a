#include "model/number_text.h"
#include "model/prose.h"
#include "report/wording.h"

#include <math.h>

static const char *movement(double change, Arena *arena)
{
    return change == 0 ? "did not move"
                       : arena_printf(arena, "%s by %s points", change < 0 ? "fell" : "rose",
                                      POINTS(fabs(change)));
}

const char *word_shift(const Results *results, const Comparison *comparison, Arena *arena)
{
    const char *run = arena_printf(arena, "%s", Q(comparison->run));
    const char *baseline = arena_printf(arena, "%s", Q(comparison_baseline_name(comparison)));
    if (comparison->shared == 0)
        return arena_printf(arena, "%s shares no problem with its baseline %s.", run, baseline);
    double change = curve_value(&comparison->curve, 1, METRIC_PASS_AT_K);
    const char *moved = movement(change, arena);
    const char *shared = arena_printf(arena, "%s", COUNT_OF(comparison->shared, "shared problem"));
    const char *p =
        arena_printf(arena, "%s", P_VALUE(fmin(comparison->p_drop, comparison->p_rise)));
    GString *text = arena_string(arena);
    if (comparison->shift == SHIFT_OUTAGE)
        g_string_printf(text,
                        "%s looks like an outage, not a regression: against %s, pass@1 %s, but no "
                        "drop shows once the %s "
                        "with unscored samples are set aside.",
                        run, baseline, moved,
                        COUNT_OF(comparison->shared - comparison->scored_only->shared, "problem"));
    else if (comparison->shift != SHIFT_UNCLEAR)
        g_string_printf(
            text, "%s is %s than %s on their %s: pass@1 %s, more than chance explains (%s).", run,
            comparison->shift == SHIFT_WORSE ? "worse" : "better", baseline, shared, moved, p);
    else
        g_string_printf(text,
                        "These samples cannot tell %s from %s by pass@1, which %s on their %s (%s, "
                        "alpha = %s).",
                        run, baseline, moved, shared, p, EXACT(results->alpha));
    uint64_t k = curve_reach(&comparison->curve, results->headline_k);
    if (k > 1 && comparison->shift != SHIFT_OUTAGE)
        g_string_append_printf(
            text, " pass^%s %s.", COUNT(k),
            movement(curve_value(&comparison->curve, k, METRIC_PASS_HAT_K), arena));
    return text->str;
}

const char *word_outlook(const Results *results, const Comparison *comparison, Arena *arena)
{
    if (comparison->shared == 0 || comparison->shift == SHIFT_OUTAGE)
        return "";
    Estimate change = curve_estimate(&comparison->curve, 1, METRIC_PASS_AT_K);
    return arena_printf(arena,
                        "On new problems like these, %s: the %s interval of the change in pass@1 "
                        "runs from %s to %s points.",
                        change.high < 0  ? "the fall should hold"
                        : change.low > 0 ? "the rise should hold"
                                         : "we cannot tell which run would lead",
                        TYPED_PERCENT(results->confidence), CHANGE(change.low),
                        CHANGE(change.high));
}

static void say_names(GString *text, const char *what, uint64_t count, const GPtrArray *names)
{
    if (count > 0)
        g_string_append_printf(text, "%s%s, and so left out: %s (%s%s).", text->len > 0 ? " " : "",
                               what, COUNT_OF(count, "problem"),
                               count > names->len ? "among them " : "", LIST(names, names->len));
}

const char *word_unshared(const Comparison *comparison, Arena *arena)
{
    GString *text = arena_string(arena);
    say_names(text, "Missing from the run", comparison->missing, comparison->missing_names);
    say_names(text, "Added since the baseline", comparison->added, comparison->added_names);
    return text->str;
}
