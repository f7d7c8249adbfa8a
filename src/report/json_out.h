/* Results as JSON. The keys are a promise to users: add, but never rename or remove. */
#ifndef PASSGAP_REPORT_JSON_OUT_H
#define PASSGAP_REPORT_JSON_OUT_H

#include "model/results.h"

#include <json-c/json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* The caller puts each of these. */
json_object *report_json(const Results *results);
json_object *rank_json(const Results *results);
json_object *sla_json(const Results *results);
json_object *calculation_json(const Calculation *calculation);
json_object *tally_json(const Tally *tally, const Notes *notes);

/* Indented, with a final line end, and safe to show in a terminal. */
void json_append(GString *out, json_object *document);

/* For building documents. A put_ function adds a key; one that returns gives the new value. */

json_object *document_new(const char *kind);
json_object *put_object(json_object *object, const char *key);
json_object *put_list(json_object *object, const char *key);
json_object *list_add_object(json_object *list);
void put_text(json_object *object, const char *key, const char *text); /* NULL is null */
void put_prose(json_object *object, const char *key, const char *prose);
void put_count(json_object *object, const char *key, uint64_t count);
void put_number(json_object *object, const char *key, double number); /* null unless finite */
void put_flag(json_object *object, const char *key, bool flag);
void put_null(json_object *object, const char *key);
void put_estimate(json_object *object, const char *key, Estimate estimate);
void put_notes(json_object *object, const Notes *notes);

/* `names` has `count` metrics. Each k of `asked` that lies past the curve gets a point of nulls. */
typedef struct {
    const MetricName *names;
    unsigned count;
    const GArray *taus; /* or NULL */
    Ks asked;
} CurveShape;

void put_curve(json_object *object, const Curve *curve, CurveShape shape);
void put_production(json_object *object, const passgap_production *figures);
void put_promises(json_object *object, const RunResult *run);

/* The rates needed at k, which is 0 where none was chosen, and at every k. */
void put_sla_plan(json_object *object, const SlaPlan *sla, uint64_t k);

#endif
