#include "cli/commands.h"
#include "cli/deliver.h"
#include "cli/load.h"

static const char *label_of(const Settings *settings)
{
    if (!settings->history || settings->label)
        return settings->label;
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    return arena_adopt(settings->arena, g_date_time_format(now, "%Y-%m-%d"));
}

static bool run(Settings *settings, bool *gate_failed, GError **error)
{
    const Tally *tally =
        require_logs(settings, "report", error) ? load_tally(settings, error) : NULL;
    if (!tally)
        return false;
    /* The lock is held from reading the history to adding to it. */
    g_autoptr(Folder) history = settings->history ? folder_open(settings->history, error) : NULL;
    const Results *results = history || !settings->history
                                 ? load_results(settings, tally, label_of(settings), error)
                                 : NULL;
    if (!results)
        return false;
    *gate_failed = results_gate_outcome(results) != GATE_PASSED;
    return deliver(settings, results, tally, history, error);
}

const Command report_command = {
    "report",
    IN_REPORT,
    "LOG... [FLAGS]",
    "write the whole report, with its charts, into a folder",
    {{"report results.csv", "A report with charts, in output/"},
     {"report new.csv --baseline old.csv --format md,png,html",
      "Is the candidate better, and where did it get worse?"},
     {"report m=new.csv --history history --baseline previous --max-drop 2%",
      "A nightly job that fails on a real regression"},
     {"report results.csv -k 1,5 --require 'pass^5>=30%' --target 95%",
      "A floor on reliability, and what can be promised"}},
    run};
