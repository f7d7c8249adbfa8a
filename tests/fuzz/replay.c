/* Runs a fuzz target on the files given, for builds without libFuzzer. */
#include "fuzz/fuzz.h"

#include <glib.h>

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        g_autofree char *bytes = NULL;
        gsize size = 0;
        if (!g_file_get_contents(arguments[i], &bytes, &size, NULL))
            return 1;
        g_print("%s\n", arguments[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
    }
    return count > 1 ? 0 : 1;
}
