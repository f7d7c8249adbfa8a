/* Everything that the program prints. */
#ifndef PASSGAP_CLI_CONSOLE_H
#define PASSGAP_CLI_CONSOLE_H

#include "base/output.h"
#include "cli/settings.h"

/* To stdout as it is. */
bool console_write(const GString *text, GError **error);

/* To stdout, as text that a terminal or a CI log will not obey. */
bool console_show(GString *text, GError **error);

/* To stdout as it is, piece by piece. */
bool console_stream(Writer *writer, const void *what, GError **error);

/* To stderr. */
void console_error(const char *prose);
void console_notes(const Notes *notes);

/* Of a kind that comes often, only the first. */
void console_first_notes(const Notes *notes);

bool console_has_colour(int fd);

void console_status(const Settings *settings, const char *prose);

/* Gives the reading a bar on stderr, where that is a terminal and the reading takes long. */
void console_show_progress(Settings *settings);

#endif
