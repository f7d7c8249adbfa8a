/* Byte tests on 64 bytes at once: bit i of a mask speaks of byte i. SSE2 where there is any, and
 * plain C otherwise or with PASSGAP_PLAIN_C. */
#ifndef PASSGAP_INPUT_MASKS_H
#define PASSGAP_INPUT_MASKS_H

#include <stdint.h>
#include <string.h>

enum { CHUNK_BYTES = 64 };

#if defined(__SSE2__) && !defined(PASSGAP_PLAIN_C)
#include <emmintrin.h>

typedef struct {
    __m128i lanes[4];
} Chunk;

static inline Chunk chunk_load_whole(const char *bytes)
{
    const __m128i *from = (const __m128i *)(const void *)bytes;
    return (Chunk){{_mm_loadu_si128(from), _mm_loadu_si128(from + 1), _mm_loadu_si128(from + 2),
                    _mm_loadu_si128(from + 3)}};
}

static inline uint64_t lane_equal(__m128i a, __m128i b)
{
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(a, b));
}

static inline uint64_t chunk_equal(const Chunk *chunk, char c)
{
    __m128i wanted = _mm_set1_epi8(c);
    return lane_equal(chunk->lanes[0], wanted) | lane_equal(chunk->lanes[1], wanted) << 16 |
           lane_equal(chunk->lanes[2], wanted) << 32 | lane_equal(chunk->lanes[3], wanted) << 48;
}

/* The bytes under 0x20. */
static inline uint64_t chunk_controls(const Chunk *chunk)
{
    __m128i high_bits = _mm_set1_epi8((char)0xE0);
    Chunk high = {
        {_mm_and_si128(chunk->lanes[0], high_bits), _mm_and_si128(chunk->lanes[1], high_bits),
         _mm_and_si128(chunk->lanes[2], high_bits), _mm_and_si128(chunk->lanes[3], high_bits)}};
    return chunk_equal(&high, 0);
}

#else
#include <glib.h>

typedef struct {
    uint64_t words[8];
} Chunk;

#define EVERY_BYTE(byte) (0x0101010101010101U * (uint8_t)(byte))

static inline Chunk chunk_load_whole(const char *bytes)
{
    Chunk chunk;
    memcpy(&chunk, bytes, sizeof chunk);
    return chunk;
}

/* The bytes that equal `c` in the bits of `compared`. */
static inline uint64_t chunk_match(const Chunk *chunk, char c, uint8_t compared)
{
    uint64_t mask = 0;
    for (unsigned i = 0; i < 8; i++) {
        uint64_t x = (GUINT64_FROM_LE(chunk->words[i]) ^ EVERY_BYTE(c)) & EVERY_BYTE(compared);
        uint64_t zeros = ~(((x & EVERY_BYTE(0x7F)) + EVERY_BYTE(0x7F)) | x) & EVERY_BYTE(0x80);
        /* The product gathers the top bit of each byte in the highest byte. */
        mask |= ((zeros >> 7) * 0x0102040810204080U >> 56) << (8 * i);
    }
    return mask;
}

static inline uint64_t chunk_equal(const Chunk *chunk, char c)
{
    return chunk_match(chunk, c, 0xFF);
}

static inline uint64_t chunk_controls(const Chunk *chunk)
{
    return chunk_match(chunk, 0, 0xE0);
}
#endif

/* Past `available` bytes, the chunk is filled with NUL. */
static inline Chunk chunk_load(const char *bytes, size_t available)
{
    if (available >= CHUNK_BYTES)
        return chunk_load_whole(bytes);
    char padded[CHUNK_BYTES] = {0};
    memcpy(padded, bytes, available);
    return chunk_load_whole(padded);
}

static inline unsigned mask_first(uint64_t mask)
{
    return (unsigned)__builtin_ctzll(mask);
}

/* The bits under the lowest one that is set; all of them for an empty mask. */
static inline uint64_t mask_before_first(uint64_t mask)
{
    return (mask & -mask) - 1;
}

/* Without the popcnt instruction, which SSE2 does not promise, the builtin is a function call. */
static inline unsigned mask_count(uint64_t mask)
{
    mask -= mask >> 1 & 0x5555555555555555U;
    mask = (mask & 0x3333333333333333U) + (mask >> 2 & 0x3333333333333333U);
    return (unsigned)(((mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

/* Bit i is set where an odd number of bits up to i are. */
static inline uint64_t mask_running_parity(uint64_t mask)
{
    mask ^= mask << 1;
    mask ^= mask << 2;
    mask ^= mask << 4;
    mask ^= mask << 8;
    mask ^= mask << 16;
    return mask ^ mask << 32;
}

#endif
