#include "analysis/comparing/compare.h"

#include "analysis/comparing/change.h"
#include "base/prose.h"

#include <string.h>

static void count_unshared(Arena *arena, const Problem *problem, uint64_t *count, GPtrArray *names)
{
    if (++*count <= LISTED_PROBLEMS)
        list_add(names, problem_name(arena, problem));
}

/* With `scored_only`, problems that have an unscored sample in the run are set aside. */
static Comparison *compare_shared(const Analysis *analysis, const KeptRun *run,
                                  const KeptRun *baseline, bool scored_only)
{
    Arena *arena = analysis->arena;
    const ProblemRows *after = &run->rows;
    const ProblemRows *before = &baseline->rows;
    Comparison *made = ARENA_NEW(arena, Comparison, 1);
    *made = (Comparison){.shared = rows_new(arena, MIN(after->count, before->count), true),
                         .missing_names = arena_list(arena),
                         .added_names = arena_list(arena)};
    for (size_t i = 0, j = 0; i < after->count || j < before->count;) {
        int order = i == after->count    ? 1
                    : j == before->count ? -1
                                         : problem_compare(after->problems[i], before->problems[j]);
        if (order < 0) {
            count_unshared(arena, after->problems[i], &made->added, made->added_names);
        } else if (order > 0) {
            count_unshared(arena, before->problems[j], &made->missing, made->missing_names);
        } else if (!scored_only || after->problems[i]->unscored == 0) {
            made->shared.baseline[made->shared.count] = before->counts[j];
            made->shared.before[made->shared.count] = before->problems[j];
            rows_copy(&made->shared, after, i);
        }
        i += order <= 0;
        j += order >= 0;
    }
    made->shared.known = after->known & (before->known | QUANTITY_BIT(QUANTITY_CLUSTER));
    change_measure(analysis, made, (Scope){.run = run->run->name, .baseline = baseline->run->name},
                   analysis->options->alpha);
    return made;
}

/* Too few problems may be left for the test to find a drop that is still there. */
bool comparison_is_outage(const Comparison *comparison)
{
    const Comparison *rest = comparison->scored_only;
    return rest->shared.count > 0 && rest->change > comparison->change / 2;
}

static void set_aside_unscored(const Analysis *analysis, const KeptRun *run,
                               const KeptRun *baseline, Comparison *comparison)
{
    if (run->unscored > 0) {
        comparison->scored_only = compare_shared(analysis, run, baseline, true);
        if (comparison->shift == SHIFT_WORSE && comparison->scored_only->shift != SHIFT_WORSE)
            comparison->shift =
                comparison_is_outage(comparison) ? SHIFT_OUTAGE : SHIFT_WORSE_OR_OUTAGE;
    }
    if (baseline->unscored == 0)
        return;
    notes_add(analysis->notes, NOTE_BASELINE_UNSCORED,
              "The baseline %s has %s, which count as failed and so flatter the run. Compare with "
              "`--unscored drop`, or with another baseline.",
              Q(comparison_baseline_name(comparison)),
              COUNT_OF(baseline->unscored, "unscored sample"));
    if (comparison->shift == SHIFT_BETTER &&
        compare_shared(analysis, baseline, run, true)->shift != SHIFT_WORSE)
        comparison->shift = SHIFT_RECOVERY;
}

/* Among many parts some fall by chance, so alpha is shared out among them. */
static void compare_parts(const Analysis *analysis, const RunResult *result, Comparison *whole)
{
    whole->parts = arena_array(analysis->arena, sizeof(Comparison));
    for (PartKind kind = 0; kind < PART_KINDS; kind++) {
        if (result->parts[kind]->len < 2)
            continue;
        const GArray *parts = rows_by_part(&whole->shared, kind, analysis->arena);
        EACH (const PartRows, part, parts) {
            Comparison added = {
                .shared = part->rows,
                .measured.scope = {whole->run, part->name, kind, whole->baseline, NULL}};
            g_array_append_val(whole->parts, added);
        }
    }
    EACH (Comparison, part, whole->parts)
        change_measure(analysis, part, part->measured.scope,
                       analysis->options->alpha / whole->parts->len);
}

static void note_comparison(const Analysis *analysis, const Comparison *comparison)
{
    const char *baseline = comparison_baseline_name(comparison);

    if (comparison->shared.count == 0)
        notes_add(
            analysis->notes, NOTE_NO_SHARED_PROBLEMS,
            "Run %s shares no problem with its baseline %s, so nothing was compared. Check that "
            "both use the same ids and dataset names, and that `--min-samples` leaves some.",
            Q(comparison->run), Q(baseline));
    else if (comparison->missing + comparison->added > 0)
        notes_add(
            analysis->notes, NOTE_PROBLEMS_DIFFER,
            "Against %s, run %s lacks %s and adds %s; the comparison uses the %s that both have. "
            "Run the same problems to compare them all.",
            Q(baseline), Q(comparison->run), COUNT_OF(comparison->missing, "problem"),
            COUNT(comparison->added), COUNT(comparison->shared.count));
}

Comparison compare_runs(const Analysis *analysis, const KeptRun *run, const RunResult *result,
                        const KeptRun *baseline, const char *label)
{
    Comparison *comparison = compare_shared(analysis, run, baseline, false);
    comparison->label = label;
    change_explain(analysis, comparison);
    /* Under --unscored drop such samples are in no count, and so explain no change. */
    if (!analysis->options->drop_unscored)
        set_aside_unscored(analysis, run, baseline, comparison);
    compare_parts(analysis, result, comparison);
    note_comparison(analysis, comparison);
    return *comparison;
}

static Comparison *compare_within(const Analysis *analysis, const Comparison *whole, Scope scope,
                                  double alpha)
{
    Comparison *made = ARENA_NEW(analysis->arena, Comparison, 1);
    made->shared = rows_of_part(&whole->shared, scope.part, scope.part_kind, analysis->arena);
    change_measure(analysis, made, scope, alpha);
    return made;
}

const Comparison *compare_part(const Analysis *analysis, const Comparison *whole, const char *part,
                               PartKind kind, double alpha)
{
    Scope scope = {whole->run, part, kind, whole->baseline, NULL};
    Comparison *made = compare_within(analysis, whole, scope, alpha);
    const Comparison *rest =
        whole->scored_only ? compare_within(analysis, whole->scored_only, scope, alpha) : NULL;
    made->scored_only = rest && rest->shared.count < made->shared.count ? rest : NULL;
    return made;
}
