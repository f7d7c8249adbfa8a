/* The JSON of `calc` and `sla`. */
#include "report/json_out.h"
#include "report/wording.h"

void put_production(json_object *object, const passgap_production *figures)
{
    put_number(object, "pass_at_k", figures->pass_at_k);
    put_number(object, "pass_hat_k", figures->pass_hat_k);
    put_number(object, "gap", figures->gap);
    put_number(object, "resource_multiplier", figures->resource_multiplier);
    put_number(object, "expected_attempts", figures->expected_attempts);
    put_text(object, "sla_risk", risk_words[figures->sla_risk]);
}

json_object *calculation_json(const Calculation *calculation)
{
    g_autoptr(Arena) arena = arena_new();
    json_object *document = document_new("calc");
    put_count(document, "k", calculation->k);
    put_number(document, "rate", calculation->rate);
    put_production(document, &calculation->figures);
    put_prose(document, "sla_recommendation",
              word_recommendation(&calculation->figures, calculation->k, arena));
    if (calculation->counts.n > 0) {
        put_count(document, "n", calculation->counts.n);
        put_count(document, "c", calculation->counts.c);
        put_production(put_object(document, "what_if"), &calculation->what_if);
    }
    return document;
}

static void put_k(json_object *object, const char *key, uint64_t k)
{
    if (k > 0)
        put_count(object, key, k);
    else
        put_null(object, key);
}

static void fill_promise(json_object *object, passgap_promise promise)
{
    put_k(object, "estimate", promise.estimate);
    put_k(object, "assured", promise.assured);
}

void put_promises(json_object *object, const RunResult *run)
{
    fill_promise(put_object(object, "min_k_any"), run->promises.min_k_any);
    fill_promise(put_object(object, "max_k_all"), run->promises.max_k_all);
}

static void fill_rates(json_object *object, const passgap_required_rates *rates)
{
    put_number(object, "pass_at_k", rates->pass_at_k);
    put_number(object, "pass_hat_k", rates->pass_hat_k);
}

void put_sla_plan(json_object *object, const SlaPlan *sla, uint64_t k)
{
    put_number(object, "target", sla->target);
    put_k(object, "k", k);
    if (k > 0)
        fill_rates(put_object(object, "required_rate"), sla_required_at(sla, k));
    else
        put_null(object, "required_rate");
    put_count(object, "problems_to_assure", sla->problems_to_assure);
    json_object *list = put_list(object, "required_rate_by_k");
    EACH (const RequiredRate, required, sla->required) {
        json_object *item = list_add_object(list);
        put_count(item, "k", required->k);
        fill_rates(item, &required->rates);
    }
}

json_object *sla_json(const Results *results)
{
    json_object *document = document_new("sla");
    put_sla_plan(document, &results->sla, ks_largest(results->asked_ks));
    json_object *list = put_list(document, "runs");
    EACH (const RunResult, run, results->runs) {
        json_object *item = list_add_object(list);
        put_text(item, "name", run->name);
        put_count(item, "problems", run->problems);
        put_count(item, "n_min", run->n_min);
        put_promises(item, run);
        put_curve(item, &run->curve,
                  (CurveShape){metric_names, METRIC_COUNT, NULL, results->asked_ks});
    }
    put_notes(document, results->notes);
    return document;
}
