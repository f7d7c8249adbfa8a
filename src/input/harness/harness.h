/* The layouts of evaluation harnesses. Each ends up as ordinary records, so that every flag and
 * check applies to it. A new one is a row in harness.c, and a file where it needs code. */
#ifndef PASSGAP_INPUT_HARNESS_HARNESS_H
#define PASSGAP_INPUT_HARNESS_HARNESS_H

#include "input/json.h"
#include "input/verdict.h"

enum { MOST_PRESETS = 6 };

struct Harness {
    const char *name;

    /* One of these recognises it: the dotted paths, all of which the top object or the first record
     * has, or the file's name. */
    const char *document_keys[3], *record_keys[4];
    bool (*names_file)(const char *path);

    /* Roles that detection would miss or get wrong, each where its column exists. */
    RoleChoice presets[MOST_PRESETS];
    Vocabulary words;

    bool (*read)(Table *table, json_object *document,
                 GError **error); /* adds a document's records */
    void (*amend)(const Table *table, json_object *record, uint64_t line);

    bool run_is_folder;  /* the files of one folder are one run */
    bool run_is_variant; /* the run column only qualifies the log's own name */
    const char *drops;   /* the unscored samples that the harness leaves out of its own figure */
};

/* Each is NULL where no harness fits. */
const Harness *harness_of_document(json_object *document);
const Harness *harness_of_record(json_object *record);
const Harness *harness_of_file(const char *path);

/* `harness` may be NULL. */
void harness_adopt(Table *table, const Harness *harness);

/* For `read`: sets a key to a copy of the text. */
void record_set_text(json_object *record, const char *key, const char *text);

/* Inspect's .eval files are the only zip archives that are read. */
extern const Harness inspect_harness;
bool inspect_read_zip(Table *table, Stream *stream, GError **error);

#endif
