/* A file for --config, and so every flag's value. */
#include "cli/commands.h"
#include "fuzz/fuzz.h"
#include "support/reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) error = NULL;
    g_auto(Scratch) file = scratch_new((Slice){(const char *)data, size});
    Settings settings = settings_default(arena);
    char *arguments[] = {"report", "--config", file.path, NULL};
    bool parsed = command_parse(&report_command, arguments, &settings, &error);
    g_assert(parsed == (error == NULL));
    return 0;
}
