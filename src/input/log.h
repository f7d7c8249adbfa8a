/* Reading one log of samples. */
#ifndef PASSGAP_INPUT_LOG_H
#define PASSGAP_INPUT_LOG_H

#include "input/files.h"
#include "input/ledger.h"
#include "input/pool.h"
#include "input/stream.h"

typedef struct {
    LogInfo info;
    GPtrArray *pools;    /* of Pool: settled, and named by the run column or else "" */
    bool run_is_variant; /* see Harness */
    bool has_trials, is_stored;
} Log;

/* `stream` and `head` come from source_open. The caller releases log->pools, also after a fault. */
bool log_read(Log *log, const LogFile *file, Stream *stream, Slice head, const ReadOptions *options,
              Arena *arena, Notes *notes, GError **error);

/* Moves a ledger's entries into pools. Names and ids go into `arena`. */
bool ledger_to_pools(Ledger *ledger, GPtrArray *pools, Arena *arena, GError **error);

#endif
