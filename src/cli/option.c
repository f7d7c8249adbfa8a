/* How one flag is written. */
#include "cli/options.h"

#include <string.h>

Spelling option_spelling(const Option *option)
{
    Spelling spelling = {{'-', option->letter}};
    if (option->name)
        g_snprintf(spelling.text, sizeof spelling.text, "--%s", option->name);
    return spelling;
}

char **option_choices(const Option *option)
{
    return option->value && g_ascii_islower(*option->value)
               ? g_strsplit_set(option->value, "|,", -1)
               : NULL;
}
