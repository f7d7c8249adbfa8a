/* From settings to results: reading the logs, the baseline and the history, and analysing them. */
#ifndef PASSGAP_CLI_LOAD_H
#define PASSGAP_CLI_LOAD_H

#include "cli/settings.h"

/* A usage error where the command line has no LOG. */
bool require_logs(const Settings *settings, const char *command, GError **error);

Tally *load_tally(Settings *settings, GError **error);

/* For a report, which enters the history under `label`. */
Results *load_results(Settings *settings, const Tally *tally, const char *label, GError **error);

/* For a command that may have no logs, and only reads the history. */
Results *load_any_results(Settings *settings, GError **error);

Results *load_ranked_results(Settings *settings, GError **error);

#endif
