/* The scanners against libcsv and json-c. The first byte picks the flags, and the second the
 * threads and the size of a block. */
#include "fuzz/fuzz.h"
#include "support/reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    g_autofree char *difference =
        scanner_difference((Slice){(const char *)data + 2, size - 2}, data[0],
                           data[1] % 8 == 0 ? 3 : 1, 7 + 3 * (size_t)data[1]);
    if (difference)
        g_error("%s", difference);
    return 0;
}
