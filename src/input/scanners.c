#include "input/scanners.h"

/* clang-format off */
#define SET(set) {#set, csv_scan_##set, json_scan_##set, csv_guess_start_##set}
/* clang-format on */

size_t scanners_available(const Scanners **list)
{
#ifdef PASSGAP_X86_64
    static const Scanners all[] = {SET(plain), SET(sse2), SET(avx2), SET(avx512)};
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("pclmul") &&
                __builtin_cpu_supports("popcnt");
    *list = all;
    return !avx2 ? 2 : __builtin_cpu_supports("avx512bw") ? 4 : 3;
#else
    static const Scanners all[] = {SET(plain)};
    *list = all;
    return 1;
#endif
}
