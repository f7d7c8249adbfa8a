/* cmocka, and a comparison of doubles that NaN fails. cmocka's own lets NaN pass. */
#ifndef PASSGAP_TESTS_SUPPORT_CHECK_H
#define PASSGAP_TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <stdbool.h>

#define COUNT_IN(array) (sizeof(array) / sizeof *(array))
#define TEST(name) static void name(void **state __attribute__((unused)))

#define SIX_DECIMALS 5.1e-7
#define ROUNDING 1e-14

#define assert_near(why, got, want, tolerance)                                                     \
    do {                                                                                           \
        double got_ = (got);                                                                       \
        if (!(fabs(got_ - (want)) <= (tolerance)))                                                 \
            fail_msg("%s: got %.17g, want %.17g", why, got_, (double)(want));                      \
    } while (0)

#endif
