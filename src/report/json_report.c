/* results.json, of `report` and of `rank`. */
#include "report/json_out.h"

static const char *const shift_words[] = {[SHIFT_UNCLEAR] = "unclear",
                                          [SHIFT_WORSE] = "worse",
                                          [SHIFT_BETTER] = "better",
                                          [SHIFT_OUTAGE] = "outage",
                                          [SHIFT_WORSE_OR_OUTAGE] = "worse_or_outage",
                                          [SHIFT_RECOVERY] = "baseline_outage"};

static CurveShape sample_shape(const Results *results)
{
    return (CurveShape){metric_names, METRIC_COUNT, results->taus, {0}};
}

static void put_subsets(json_object *run, const char *key, const GArray *subsets,
                        const Results *results)
{
    json_object *list = put_list(run, key);
    EACH (const Subset, subset, subsets) {
        json_object *item = list_add_object(list);
        put_text(item, "name", subset->name);
        put_count(item, "problems", subset->problems);
        put_curve(item, &subset->curve, sample_shape(results));
    }
}

static void put_problems(json_object *object, const char *key, const GArray *problems)
{
    json_object *list = put_list(object, key);
    EACH (const ListedProblem, problem, problems) {
        json_object *item = list_add_object(list);
        put_text(item, "dataset", problem->problem->dataset);
        put_text(item, "problem", problem->problem->id);
        put_count(item, "n", problem->counts.n);
        put_count(item, "c", problem->counts.c);
        if (problem->baseline.n > 0) {
            put_count(item, "baseline_n", problem->baseline.n);
            put_count(item, "baseline_c", problem->baseline.c);
        }
    }
}

static void fill_run(json_object *item, const RunResult *run, const Results *results)
{
    put_text(item, "name", run->name);
    for (const RunCount *count = run_counts; count->key; count++)
        put_count(item, count->key, run_count(run, count));
    put_flag(item, "incomplete", run->incomplete);
    put_flag(item, "retry", run->retry);
    put_number(item, "cost_per_correct", run->cost_per_correct);
    CurveShape shape = sample_shape(results);
    shape.asked = results->asked_ks;
    put_curve(item, &run->curve, shape);
    put_subsets(item, "datasets", run->datasets, results);
    put_subsets(item, "groups", run->groups, results);
    put_problems(item, "flakiest", run->flakiest);
    if (run->problems > 0) {
        json_object *production = put_object(item, "production");
        put_count(production, "k", run->headline_k);
        put_production(production, &run->production);
    } else {
        put_null(item, "production");
    }
    if (results->sla.target > 0)
        put_promises(item, run);
}

static void put_changed_subsets(json_object *comparison, const char *key, const GArray *parts)
{
    json_object *list = put_list(comparison, key);
    EACH (const Comparison, part, parts) {
        json_object *item = list_add_object(list);
        put_text(item, "name", part->subset);
        put_count(item, "shared_problems", part->shared);
        put_number(item, "p_drop", part->p_drop);
        put_curve(item, &part->curve, (CurveShape){metric_names, METRIC_GAP, NULL, {0}});
    }
}

static void fill_comparison(json_object *item, const Comparison *comparison, const Results *results)
{
    put_text(item, "run", comparison->run);
    put_text(item, "baseline", comparison->baseline);
    put_text(item, "baseline_label", comparison->label);
    put_count(item, "shared_problems", comparison->shared);
    put_count(item, "missing_problems", comparison->missing);
    put_count(item, "added_problems", comparison->added);
    put_number(item, "p_drop", comparison->p_drop);
    put_number(item, "p_rise", comparison->p_rise);
    put_text(item, "verdict", comparison->shared > 0 ? shift_words[comparison->shift] : NULL);
    put_curve(item, &comparison->curve,
              (CurveShape){metric_names, METRIC_GAP, NULL, results->asked_ks});
    put_changed_subsets(item, "datasets", comparison->datasets);
    put_changed_subsets(item, "groups", comparison->groups);
    put_problems(item, "fell", comparison->fell);
    put_problems(item, "rose", comparison->rose);
}

static void fill_gate(json_object *item, const Gate *gate)
{
    put_text(item, "rule", gate->rule);
    put_text(item, "run", gate->run);
    if (gate->outcome == GATE_UNJUDGED)
        put_null(item, "passed");
    else
        put_flag(item, "passed", gate->outcome == GATE_PASSED);
    put_prose(item, "reason", gate->reason);
}

static void fill_trend_point(json_object *item, const TrendPoint *point, const Results *results)
{
    put_text(item, "label", point->label);
    put_text(item, "run", point->run);
    put_count(item, "problems", point->problems);
    put_flag(item, "failed", point->failed);
    put_flag(item, "problems_changed", point->problems_changed);
    put_curve(item, &point->curve, sample_shape(results));
}

static json_object *start(const char *kind, const Results *results)
{
    json_object *document = document_new(kind);
    put_count(document, "k", results->headline_k);
    put_number(document, "confidence", results->confidence);
    return document;
}

static json_object *finish(json_object *document, const Results *results)
{
    put_notes(document, results->notes);
    json_object *inputs = put_list(document, "inputs");
    EACH (const LogInfo, log, results->logs) {
        json_object *item = list_add_object(inputs);
        put_text(item, "name", log->name);
        put_text(item, "format", log->format);
        put_prose(item, "read_as", log->roles);
        put_flag(item, "is_baseline", log->is_baseline);
        put_count(item, "rows", log->rows);
        put_count(item, "bytes", log->bytes);
    }
    return document;
}

json_object *report_json(const Results *results)
{
    json_object *document = start("report", results);
    put_number(document, "alpha", results->alpha);
    json_object *list = put_list(document, "runs");
    EACH (const RunResult, run, results->runs)
        fill_run(list_add_object(list), run, results);
    list = put_list(document, "comparisons");
    EACH (const Comparison, comparison, results->comparisons)
        fill_comparison(list_add_object(list), comparison, results);
    list = put_list(document, "gates");
    EACH (const Gate, gate, results->gates)
        fill_gate(list_add_object(list), gate);
    list = put_list(document, "trend");
    EACH (const TrendPoint, point, results->trend)
        fill_trend_point(list_add_object(list), point, results);
    if (results->sla.target > 0)
        put_sla_plan(put_object(document, "sla"), &results->sla, results->headline_k);
    return finish(document, results);
}

json_object *rank_json(const Results *results)
{
    json_object *document = start("rank", results);
    json_object *list = put_list(document, "runs");
    EACH (const RankedResult, run, results->ranked) {
        json_object *item = list_add_object(list);
        put_text(item, "name", run->name);
        put_count(item, "queries", run->queries);
        put_estimate(item, "map", run->map);
        put_estimate(item, "mrr", run->mrr);
        put_curve(item, &run->curve, (CurveShape){ranked_names, RANKED_COUNT, NULL, {0}});
    }
    return finish(document, results);
}
