/* Work on several threads. */
#ifndef PASSGAP_BASE_WORKERS_H
#define PASSGAP_BASE_WORKERS_H

#include <glib.h>

/* Calls `work` for each item, in any order. This thread works too, so one that cannot be started
 * only makes it slower. */
void work_on_all(const GPtrArray *items, GFunc work, void *context, unsigned threads);

#endif
