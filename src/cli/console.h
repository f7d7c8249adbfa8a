/* Everything that the program prints. */
#ifndef PASSGAP_CLI_CONSOLE_H
#define PASSGAP_CLI_CONSOLE_H

#include "cli/settings.h"
#include "report/json_out.h"

/* To stdout as it is. */
bool console_write(const GString *text, GError **error);

/* To stdout, as text that a terminal or a CI log will not obey. */
bool console_show(GString *text, GError **error);

/* Takes the document over. */
bool console_show_json(json_object *document, GError **error);

/* To stderr. */
void console_error(const char *prose);
void console_notes(const Notes *notes);
void console_status(const Settings *settings, const char *prose);

/* A bar on stderr, where that is a terminal and the reading takes long. */
typedef struct {
    gint64 next; /* when it is next drawn */
    bool shown;
} Progress;

/* Returns the settings' options for reading, with the bar attached. */
ReadOptions progress_start(Progress *progress, const Settings *settings);
void progress_clear(Progress *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Progress, progress_clear)

#endif
