#include "input/harness/harness.h"

static bool read_results(Table *table, json_object *document, GError **error)
{
    json_object *results = json_at(document, "results");
    for (size_t i = 0; i < json_length(results); i++)
        if (!json_add_record(table, json_object_array_get_idx(results, i), 0, error))
            return false;
    return true;
}

extern const Harness cruxeval_harness, evalplus_harness, nemo_skills_harness, tau2_bench_harness;

static const Harness *const harnesses[] = {
    &(const Harness){.name = "human-eval",
                     .record_keys = {"task_id", "completion", "result", "passed"}},
    &(const Harness){.name = "tau-bench", .record_keys = {"task_id", "trial", "reward", "traj"}},
    /* Outside code generation, a question has several rows, told apart by test_id or id. */
    &(const Harness){.name = "LiveCodeBench",
                     .record_keys = {"question_id", "graded_list"},
                     .presets = {{ROLE_PROBLEM, "question_id"},
                                 {ROLE_PROBLEM, "test_id"},
                                 {ROLE_PROBLEM, "id"},
                                 {ROLE_OUTCOME, "graded_list"}}},
    &(const Harness){.name = "terminal-bench",
                     .document_keys = {"results.0.task_id", "results.0.trial_name"},
                     .presets = {{ROLE_TRIAL, "trial_name"}, {ROLE_OUTCOME, "is_resolved"}},
                     .read = read_results},
    &tau2_bench_harness, &inspect_harness, &evalplus_harness, &cruxeval_harness,
    &nemo_skills_harness, NULL};

static bool has_all(json_object *object, const char *const *paths, size_t room)
{
    for (size_t i = 0; i < room && paths[i]; i++)
        if (!json_at(object, paths[i]))
            return false;
    return paths[0] != NULL;
}

const Harness *harness_of_document(json_object *document)
{
    const Harness *const *at = harnesses;
    while (*at && !has_all(document, (*at)->document_keys, G_N_ELEMENTS((*at)->document_keys)))
        at++;
    return *at;
}

const Harness *harness_of_record(json_object *record)
{
    const Harness *const *at = harnesses;
    while (*at && !has_all(record, (*at)->record_keys, G_N_ELEMENTS((*at)->record_keys)))
        at++;
    return *at;
}

const Harness *harness_of_file(const char *path)
{
    const Harness *const *at = harnesses;
    while (*at && !((*at)->names_file && (*at)->names_file(path)))
        at++;
    return *at;
}

void harness_adopt(Table *table, const Harness *harness)
{
    if (!harness || table->harness == harness)
        return;
    table->harness = harness;
    table->format = harness->name;
    for (size_t i = 0; i < MOST_PRESETS && harness->presets[i].column; i++)
        g_array_append_val(table->presets, harness->presets[i]);
}

void record_set_text(json_object *record, const char *key, const char *text)
{
    if (json_object_is_type(record, json_type_object))
        json_object_object_add(record, key, json_object_new_string(text));
}
