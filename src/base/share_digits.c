#include "base/share_digits.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>

#define LEAST_OF_17_DIGITS 10000000000000000U

typedef struct {
    uint64_t whole;
    double fraction;
} Scaled;

/* mantissa 2^exponent 10^places, by exact arithmetic in words of 32 bits. */
static Scaled scale(uint64_t mantissa, int exponent, int places)
{
    enum { BELOW = 2, WORDS = 34 };
    int shift = -exponent - places;
    uint32_t words[WORDS] = {[BELOW] = (uint32_t)mantissa, (uint32_t)(mantissa >> 32)};
    size_t count = BELOW + 2;
    /* The first factor puts the point between two words. */
    for (uint64_t factor = 1U << (-shift & 31); factor > 1 || places > 0; factor = 1) {
        for (; places > 0 && factor * 5 <= UINT32_MAX; places--)
            factor *= 5;
        uint64_t carry = 0;
        for (size_t i = BELOW; i <= count; i++, carry >>= 32)
            words[i] = (uint32_t)(carry += words[i] * factor);
        count += words[count] != 0;
    }
    const uint32_t *units = words + BELOW + (shift + 31) / 32;
    return (Scaled){(uint64_t)units[1] << 32 | units[0],
                    ((double)units[-1] + units[-2] * 0x1p-32) * 0x1p-32};
}

/* The nearest multiple of 100, 10 or 1 that is nearer to this double than to its neighbours. */
static uint64_t shortest(Scaled scaled, uint64_t mantissa)
{
    double reach = (double)scaled.whole / (double)mantissa * 0.499999999;
    for (uint64_t unit = 100;; unit /= 10) {
        uint64_t below = scaled.whole / unit;
        double past = (double)(scaled.whole - below * unit) + scaled.fraction;
        bool rounds_up = 2 * past > (double)unit || (2 * past == (double)unit && below % 2 == 1);
        /* Under a power of two, the doubles lie twice as close. */
        if (unit == 1 || (rounds_up ? (double)unit - past
                                    : past * (mantissa == (uint64_t)1 << 52 ? 2 : 1)) < reach)
            return (below + rounds_up) * unit;
    }
}

Number share_digits(double x)
{
    int exponent = 0;
    uint64_t mantissa = (uint64_t)(frexp(x, &exponent) * 0x1p53);
    int power = (int)ceil(-exponent * G_LN2 / G_LN10); /* x is under 10^(1 - power) */
    Scaled scaled = scale(mantissa, exponent - 53, 16 + power);
    while (scaled.whole < LEAST_OF_17_DIGITS)
        scaled = scale(mantissa, exponent - 53, 16 + ++power);
    uint64_t digits = shortest(scaled, mantissa);
    if (digits == 10 * LEAST_OF_17_DIGITS) {
        digits /= 10;
        power--;
    }
    Number number = {"0.000"};
    bool is_plain = power <= 4;
    char *first = number.text + (is_plain ? 1 + power : 1);
    char *end = first + 17;
    for (char *at = end; at > first; digits /= 10)
        *--at = (char)('0' + digits % 10);
    while (end[-1] == '0')
        end--;
    if (!is_plain) {
        number.text[0] = *first;
        *first = '.';
        end = g_stpcpy(end - (end == first + 1), "e-");
        for (int unit = power < 100 ? 10 : 100; unit > 0; unit /= 10)
            *end++ = (char)('0' + power / unit % 10);
    }
    *end = '\0';
    return number;
}
