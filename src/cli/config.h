/* The file of --config: arguments as a shell would split them, over any lines, with comments. */
#ifndef PASSGAP_CLI_CONFIG_H
#define PASSGAP_CLI_CONFIG_H

#include "cli/options.h"

/* It only checks the path. The parser reads the file. */
Setter set_config;

/* Like those of main: the first is a name, and the last NULL. NULL with an error, which is not
 * located. */
char **config_arguments(const char *path, Arena *arena, GError **error);

#endif
