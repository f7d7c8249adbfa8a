/* Writing a report: its folder, its entry in the history, stdout and the summary, all or none. */
#ifndef PASSGAP_CLI_DELIVER_H
#define PASSGAP_CLI_DELIVER_H

#include "cli/settings.h"
#include "report/folder.h"

/* `tally` is NULL for ranked lists, and `history` where there is none. */
bool deliver(const Settings *settings, const Results *results, const Tally *tally, Folder *history,
             GError **error);

#endif
