/* Types and conventions that the whole library shares.
 *
 * A sample is one attempt at a problem. A problem has n samples, c of them correct.
 *
 * Every function that can fail returns a passgap_status and writes its results only on PASSGAP_OK.
 * The caller owns all memory, nothing is kept between calls, and every function is thread-safe.
 * A pass@k or pass^k is exactly 0 or 1 only where that is its true value.
 */
#ifndef PASSGAP_COMMON_H
#define PASSGAP_COMMON_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define PASSGAP_LINKAGE extern "C"
#else
#define PASSGAP_LINKAGE extern
#endif

#ifdef __GNUC__
#define PASSGAP_API PASSGAP_LINKAGE __attribute__((visibility("default")))
#else
#define PASSGAP_API PASSGAP_LINKAGE
#endif

/* The most samples a problem, and the largest k, that any function takes. */
#define PASSGAP_MAX_N 1000000000U
#define PASSGAP_MAX_K 1000000U

typedef enum passgap_status {
    PASSGAP_OK = 0,
    PASSGAP_ERROR_ARGUMENT = 1,  /* NULL, NaN, an empty list, or a number out of its range */
    PASSGAP_ERROR_K_ABOVE_N = 2, /* k attempts cannot be judged from fewer than k samples */
    PASSGAP_ERROR_MEMORY = 3
} passgap_status;

/* One problem: 1 <= n <= PASSGAP_MAX_N and c <= n. */
typedef struct passgap_counts {
    uint64_t n;
    uint64_t c;
} passgap_counts;

/* A mean over problems with its two-sided interval: low <= value <= high. */
typedef struct passgap_estimate {
    double value;
    double low;
    double high;
} passgap_estimate;

/* A static English sentence, never NULL. */
PASSGAP_API const char *passgap_status_message(passgap_status status);

/* The version of the library in use, such as "1.0.0". */
PASSGAP_API const char *passgap_version(void);

#endif
