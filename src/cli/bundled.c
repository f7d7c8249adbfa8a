/* Only in the program of the archive and the wheel, which carry their own fonts. */
#include <glib.h>

__attribute__((constructor)) static void use_own_fonts(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program ? g_path_get_dirname(program) : NULL;
    g_autofree char *settings =
        folder ? g_canonicalize_filename("../share/passgap/fonts.conf", folder) : NULL;
    if (settings)
        g_setenv("FONTCONFIG_FILE", settings, TRUE);
}
