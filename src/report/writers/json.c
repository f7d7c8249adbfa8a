#include "report/writers/json.h"

void put_start(Document *json, const char *kind)
{
    put_object(json, NULL);
    put_count(json, "schema", 1);
    put_text(json, "kind", kind);
    put_text(json, "generator", "passgap");
    put_text(json, "version", passgap_version());
}

void put_notes(Document *json, const Notes *notes)
{
    put_list(json, "notes");
    EACH (const Note, note, notes->items) {
        put_object(json, NULL);
        put_text(json, "code", note_code(note));
        put_prose(json, "message", note->message);
        put_end(json);
    }
    put_end(json);
}

void put_values(Document *json, const Measurements *measured, ...)
{
    va_list keys;
    va_start(keys, measured);
    for (const char *key; (key = va_arg(keys, const char *));) {
        const Value *value = value_named(measured, key);
        if (value->is_count)
            put_count(json, key, (uint64_t)value->number);
        else
            put_number(json, key, value->number);
    }
    va_end(keys);
}

void end_with_estimate(Document *json, Estimate estimate)
{
    put_number(json, "value", estimate.value);
    put_number(json, "low", estimate.low);
    put_number(json, "high", estimate.high);
    put_end(json);
}

/* A metric with a parameter is a list, with an estimate for each value of it. */
static void put_metric(Document *json, const Measurements *measured, guint index, size_t place)
{
    const Metric *const *all = (const Metric *const *)measured->metrics->pdata;
    const Metric *metric = all[index];
    Estimate estimate =
        place < measured->ks.count ? curve_of(measured, metric)[place] : no_estimate();
    bool listed = metric->parameter_key != NULL;
    if (!listed && isnan(estimate.value)) {
        put_null(json, metric->key);
        return;
    }
    if (listed && (index == 0 || all[index - 1]->key != metric->key))
        put_list(json, metric->key);
    put_object(json, listed ? NULL : metric->key);
    if (listed)
        put_number(json, metric->parameter_key, metric->parameter);
    end_with_estimate(json, estimate);
    if (listed && (index + 1 == measured->metrics->len || all[index + 1]->key != metric->key))
        put_end(json);
}

static void put_metrics(Document *json, const Measurements *measured, bool with_k, size_t place)
{
    for (guint i = 0; i < measured->metrics->len; i++)
        if ((((const Metric *)measured->metrics->pdata[i])->sign != 0) == with_k)
            put_metric(json, measured, i, place);
}

void put_curve(Document *json, const Measurements *measured, Ks asked)
{
    Ks ks = measured->ks;
    put_metrics(json, measured, false, 0);
    put_list(json, "curve");
    for (size_t i = 0; i < ks.count + asked.count; i++) {
        uint64_t k = i < ks.count ? ks.values[i] : asked.values[i - ks.count];
        if (i >= ks.count && k <= ks_largest(ks))
            continue;
        put_object(json, NULL);
        put_count(json, "k", k);
        put_metrics(json, measured, true, i);
        put_end(json);
    }
    put_end(json);
}

void put_count_or_null(Document *json, const char *key, uint64_t count)
{
    if (count > 0)
        put_count(json, key, count);
    else
        put_null(json, key);
}
