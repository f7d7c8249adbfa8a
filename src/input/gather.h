/* Logs in, a tally out: the way into the input layer for samples. */
#ifndef PASSGAP_INPUT_GATHER_H
#define PASSGAP_INPUT_GATHER_H

#include "input/files.h"
#include "input/log.h"

/* `arguments` is of LogArgument. The result lives in `arena`. */
Tally *tally_read(const GArray *arguments, const ReadOptions *options, Arena *arena, Notes *notes,
                  GError **error);

/* The same, but logs without a single verdict are no error. */
Tally *tally_read_any(const GArray *arguments, const ReadOptions *options, Arena *arena,
                      Notes *notes, GError **error);

/* The entries of a history folder, of HistoryEntry, by label. A folder that is not there has none.
 */
GArray *history_read(const char *folder, const ReadOptions *options, Arena *arena, Notes *notes,
                     GError **error);

/* The steps of tally_read, for readers that need the trials themselves. */
typedef struct {
    const ReadOptions *options;
    Arena *arena;
    Notes *notes;
    GPtrArray *pools;   /* of Pool */
    GArray *logs;       /* of LogInfo */
    GPtrArray *namings; /* the logs under each NAME=, until it is known how many runs they hold */
} Gathering;

Gathering gathering_start(const ReadOptions *options, Arena *arena, Notes *notes);
void gathering_clear(Gathering *gathering);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gathering, gathering_clear)

/* Takes the log's pools. */
bool gathering_add(Gathering *gathering, const LogFile *file, Log *log, GError **error);

/* Leaves every run, settled, in `pools`. */
bool gathering_finish(Gathering *gathering, GError **error);

#endif
