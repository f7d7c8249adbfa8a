/* One log as records with named columns: what every format makes, and every sink takes. */
#ifndef PASSGAP_INPUT_FORMATS_LOG_H
#define PASSGAP_INPUT_FORMATS_LOG_H

#include "base/error.h"
#include "base/notes.h"
#include "input/names.h"
#include "input/slice.h"
#include "input/source/files.h"

#define NO_COLUMN G_MAXUINT

typedef struct {
    const char *name;
    size_t size;
    NameClasses classes; /* see name_classes */
    bool wanted;         /* the scanners leave other columns empty */
    bool glimpsed;       /* wanted only for the preview, which keeps the start of each field */
    bool is_path;        /* a dotted path into a JSON record */
    bool is_bare_key;    /* JSON may spell it as it stands, and it is no path */
    bool is_nested;      /* such a path that nobody asked for, kept for a message */
} Column;

typedef struct {
    const Slice *fields; /* one for each column */
    uint64_t line;       /* 0 where a record has none */
} Record;

typedef struct {
    Slice *fields;
    guint field_count; /* JSON may bring more columns later */
    uint64_t line;
} PreviewRow;

/* One column of --where. */
typedef struct {
    const char *name;
    guint column;
    GArray *values, *excluded; /* of Slice */
} Filter;

typedef struct Log Log;
typedef struct Page Page;
typedef struct Batch Batch;
typedef struct Harness Harness;
typedef struct Document Document;

struct json_object;
struct Stream;

/* A sink's faster way, which together does what its `add` does. Only `apply` runs in order, on one
 * thread at a time. */
typedef struct {
    Batch *(*start)(Batch *used); /* an empty batch; `used` may be NULL */
    /* Returns how many records it took, and leaves the next to `add`. */
    guint (*decode)(const Log *log, const Page *page, uint32_t line, Batch *batch);
    void (*seal)(Batch *batch);
    bool (*apply)(Log *log, const Batch *batch, uint64_t first_line,
                  GError **error); /* locates its errors */
    void (*release)(Batch *batch);
} BatchSteps;

/* Where the records go. */
typedef struct {
    /* Chooses roles from the preview, and says with column_want what it needs from then on. */
    bool (*settle)(Log *log, GError **error);
    bool (*add)(Log *log, const Record *record, GError **error);
    const BatchSteps *batches; /* may be NULL */
} Sink;

/* What a format asks of the harnesses, of which it knows nothing. */
typedef struct {
    void (*see_json_file)(Log *log);
    void (*see_record)(Log *log, struct json_object *record, uint64_t line);
    bool (*plan_lines)(Log *log, struct json_object *sketches, GError **error);
    bool (*read_document)(const Document *document, bool is_first, GError **error);
    bool (*read_zip)(Log *log, struct Stream *stream, GError **error);
} Recogniser;

/* What a harness says of the job that wrote a log. */
typedef struct {
    const char *job;     /* the same in a log and its retry; or NULL */
    const char *created; /* sorts by time */
    GPtrArray *settings; /* "name=value", for each that makes a run of its own */
} Origin;

struct Log {
    Arena *arena;
    const char *path;  /* as errors name it */
    const char *shown; /* as notes do, which go into reports: without the folders that it lay in */
    const LogFile *file;
    const ReadOptions *options;
    Notes *notes;
    const Sink *sink;
    void *context; /* the sink's */

    const Recogniser *recogniser;

    /* Set by the format and the harness. */
    Origin origin;
    const char *format;
    const Harness *harness;
    GArray *presets;     /* of RoleChoice: a harness's roles, where it has those columns */
    bool amends_records; /* so that no scanner may read them */
    bool is_json, is_stored, decimal_comma, incomplete;
    uint64_t header_line, bytes;

    /* Where the records of JSON are. */
    const char *records_path;
    const GArray *steps; /* of Step */
    bool is_found;       /* by searching, and not at the top */
    bool is_single;      /* the file is the record of one problem */
    const char *hint;    /* prose on records that were not taken unasked, or NULL */
    uint64_t off_path;   /* values in which the path led nowhere */

    GArray *columns;   /* of Column */
    GHashTable *index; /* a name's first column, plus 1 */
    GArray *wanted;    /* of guint */
    GArray *filters;   /* of Filter */
    GArray *preview;   /* of PreviewRow; emptied once settled */
    GStringChunk *preview_text;
    size_t preview_bytes;
    bool settled;
    NameClasses
        minded_classes; /* a JSON key of these that first comes after settling is an error */

    guint id_column; /* once settled: the one that every JSON record of a sample has */
    struct {
        uint64_t line, rows;
    } summary; /* a record without an id, which must be the last, and the rows before it */

    uint64_t rows, skipped, first_skipped;
    GPtrArray *unmatched; /* some values that --where turned away */
};

static inline const Column *column_at(const Log *log, guint column)
{
    return &g_array_index(log->columns, Column, column);
}

static inline const char *column_name(const Log *log, guint column)
{
    return column_at(log, column)->name;
}

static inline bool column_is(const Log *log, guint column, NameClass kind)
{
    return (column_at(log, column)->classes >> kind & 1) != 0;
}

static inline bool log_may_use_more_names(const Log *log)
{
    return log->file->reach >= REACH_FOUND;
}

/* By the exact name; column_named_like then tries without regard to case and separators. */
guint column_named(const Log *log, const char *name);
guint column_named_like(const Log *log, const char *name);

/* The column whose name comes first in its class, or NO_COLUMN. */
guint column_best(const Log *log, NameClass kind);

/* Every column name, as prose. */
Phrase column_names(const Log *log);

/* The names that flags and the harness ask for, whether or not the log has them. The caller frees
 * the list. */
GPtrArray *columns_asked_for(const Log *log);

static inline bool column_is_missing_path(const Log *log, const char *name)
{
    return strchr(name, '.') && column_named(log, name) == NO_COLUMN;
}

/* Whether its JSON records need no amending, and every dotted path that was asked for has its
 * column. */
bool log_may_be_scanned(const Log *log);

/* By --col, --where or a harness. */
bool column_is_named_by_flag(const Log *log, guint column);

void column_want(Log *log, guint column);

/* For a fault of the columns as a whole: locates the error at the header, and is false. */
bool log_fail(const Log *log, GError **error, ErrorKind kind, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

#endif
