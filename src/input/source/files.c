#include "input/source/files.h"

#include "input/source/charset.h"
#include "input/source/source.h"
#include "model/tally.h"

#include <sys/stat.h>

static const char *const report_files[] = {"counts.csv",  "report.md",    "results.json",
                                           "metrics.csv", "report.html",  "table.tex",
                                           "junit.xml",   "problems.csv", NULL};

/* Never logs, whatever they hold: a README may well show a table of samples. */
static const char *const other_extensions[] = {".md",   ".rst", ".html",  ".png",  ".svg",   ".pdf",
                                               ".jpg",  ".py",  ".sh",    ".yml",  ".yaml",  ".xml",
                                               ".toml", ".tex", ".ipynb", ".done", "-async", NULL};

LogArgument files_parse_argument(Arena *arena, const char *text, const char *dataset)
{
    const char *equals = strchr(text, '=');
    bool is_in_pattern =
        equals && files_is_pattern(text) && strcspn(text, "/{") < (size_t)(equals - text);
    if (!equals || equals == text || is_in_pattern || g_file_test(text, G_FILE_TEST_EXISTS))
        return (LogArgument){.path = text, .dataset = dataset};
    /* A name may hold an equals sign too, as in T=0.8=log.csv. */
    for (const char *at = equals; at; at = strchr(at + 1, '=')) {
        if (g_file_test(at + 1, G_FILE_TEST_EXISTS)) {
            equals = at;
            break;
        }
    }
    return (LogArgument){equals + 1, utf8_text(arena, (Slice){text, (size_t)(equals - text)}),
                         dataset, false};
}

static bool has_other_extension(const char *name)
{
    for (const char *const *extension = other_extensions; *extension; extension++)
        if (g_str_has_suffix(name, *extension))
            return true;
    return false;
}

bool file_holds_counts(const char *path)
{
    Slice head;
    g_autoptr(Stream) stream = source_open(path, NULL, &head, NULL);
    return stream &&
           names_counts_columns(head.data, MIN(slice_find(head, '\n'), slice_find(head, '\r')));
}

/* As a job leaves it that died before its first row, or a copy that failed. */
static bool holds_no_text(const char *path)
{
    Slice head;
    g_autoptr(Stream) stream =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? source_open(path, NULL, &head, NULL) : NULL;
    return stream && !slice_starts(head, "PK") &&
           (slice_trim(head).size == 0 || slice_starts(head, LFS_POINTER) ||
            slice_find(head, '\0') < slice_find(head, '\n'));
}

void files_find_lost_shards(GArray *files, guint first, Arena *arena, Notes *notes)
{
    GPtrArray *extensions = arena_list(arena);
    bool *empty = ARENA_NEW(arena, bool, files->len);
    for (guint i = first; i < files->len && files->len > first + 1; i++) {
        const char *path = g_array_index(files, LogFile, i).path;
        const char *extension = files_extension(path);
        bool is_of_logs = *extension && strcmp(extension, ".txt") != 0;
        empty[i] = is_of_logs && holds_no_text(path);
        if (is_of_logs && !empty[i] && !list_has(extensions, extension))
            list_add(extensions, extension);
    }
    GPtrArray *lost = arena_list(arena);
    for (guint i = files->len; i-- > first;) {
        const char *path = g_array_index(files, LogFile, i).path;
        if (empty[i] && list_has(extensions, files_extension(path))) {
            g_ptr_array_insert(lost, 0, arena_adopt(arena, g_path_get_basename(path)));
            g_array_remove_index(files, i);
        }
    }
    for (guint i = first; i < files->len; i++)
        g_array_index(files, LogFile, i).beside_lost_shard = lost->len > 0;
    if (lost->len > 0)
        notes_add(
            notes, NOTE_LOST_SHARD,
            "Beside the logs, %s %s empty, damaged or a Git LFS pointer, so a shard may be lost, "
            "and the runs of that folder are incomplete. Fetch or run it again, or remove it.",
            LIST(lost, 6), lost->len > 1 ? "are" : "is");
}

static bool add_folder(GArray *files, const LogArgument *argument, Arena *arena, Notes *notes,
                       GError **error)
{
    GPtrArray *names = files_in_folder(argument->path, arena, error);
    if (!names)
        return false;
    const char *counts_path =
        arena_adopt(arena, g_build_filename(argument->path, "counts.csv", NULL));
    bool report = list_has(names, "metrics.csv") && file_holds_counts(counts_path);
    GPtrArray *passed_over = arena_list(arena);
    const char *shared_name = files_stem(arena, argument->path);
    guint before = files->len;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const char *path = arena_adopt(arena, g_build_filename(argument->path, name, NULL));
        LogFile file = {.path = path,
                        .argument = argument,
                        .in_folder = true,
                        .reach = REACH_KNOWN,
                        .shared_name = shared_name,
                        .within = name};
        if (report && (g_strv_contains(report_files, name) || strcmp(name, "charts") == 0))
            continue;
        if (has_other_extension(name))
            list_add(passed_over, name);
        else if (!g_file_test(path, G_FILE_TEST_IS_DIR))

            g_array_append_val(files, file);
    }
    files_find_lost_shards(files, before, arena, notes);
    if (report) {
        LogFile counts = {
            .path = counts_path, .argument = argument, .is_fallback = true, .reach = REACH_KNOWN};
        g_array_append_val(files, counts);
    }
    if (passed_over->len > 0 && files->len > before)
        notes_add(notes, NOTE_PASSED_OVER, "In %s, passed over what is no log: %s.",
                  Q(files_stem(arena, argument->path)), LIST(passed_over, 6));
    if (files->len == before)
        g_array_append_vals(files, &(LogFile){.argument = argument, .in_folder = true}, 1);
    return true;
}

static bool check_distinct(const GArray *files, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (const LogFile, file, files) {
        struct stat status = {0};
        if (!file->path)
            continue;
        if (strcmp(file->path, "-") != 0 && stat(file->path, &status) != 0)
            continue;
        if (!files_add_unseen(seen, &status)) {
            error_set(error, ERROR_IO,
                      "is given twice, which would count its samples twice; name each log once");
            error_locate(error, source_name(file->path), 0);
            return false;
        }
    }
    return true;
}

GArray *files_list(const GArray *arguments, const FileReading *reading, GError **error)
{
    Arena *arena = reading->arena;
    GArray *files = arena_array(arena, sizeof(LogFile));
    EACH (const LogArgument, argument, arguments) {
        LogFile file = {.path = argument->path, .argument = argument, .reach = REACH_FOUND};
        bool is_pattern = files_is_pattern(argument->path);
        if (!is_pattern && !g_file_test(argument->path, G_FILE_TEST_IS_DIR))
            g_array_append_val(files, file);
        else if (is_pattern ? !files_add_matches(files, argument, arena, error)
                            : !add_folder(files, argument, arena, reading->notes, error))
            return NULL;
    }
    if (!check_distinct(files, error))
        return NULL;
    files_name(files, reading->is_shard, arena);
    return files;
}
