/* From a log's bytes to its table, in the format that the bytes show. Errors name the log. */
#ifndef PASSGAP_INPUT_SOURCE_H
#define PASSGAP_INPUT_SOURCE_H

#include "input/stream.h"
#include "input/table.h"

/* How messages name a path: "-" is stdin. */
const char *source_name(const char *path);

/* Opens a log, and gives its first bytes. */
Stream *source_open(const char *path, Slice *head, GError **error);

bool source_read_stream(Table *table, Stream *stream, Slice head, GError **error);
bool source_read(Table *table, const char *path, GError **error);

#endif
