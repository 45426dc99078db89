// A model so small that it pays for itself on the few kilobytes of the real one. The packer and
// the unpacker share it. Contexts vote with plain counts, as in PAQ1 and Crinkler.
#pragma once

#include "unpack_format.h"

// A context in each byte, as a mask of the last eight bytes. The first is the lowest.
#define BOOT_CONTEXTS 0x0806010409020100u
enum { BOOT_COUNT_BITS = 20, BOOT_PRIOR = 10, BOOT_SURE = 2 };

// Codes the byte at `at`, which has eight bytes before it. `counts` is a pair for each hash.
static inline void boot_code_byte(coder *c, uint8_t *at, uint8_t (*counts)[2]) {
    uint32_t partial = 1; // The bits so far, after a leading one.
    do {
        uint8_t *pairs[8];
        uint32_t zeros = BOOT_PRIOR, ones = BOOT_PRIOR;
        for (int i = 0; i < 8; i++) {
            uint8_t mask = (uint8_t)(BOOT_CONTEXTS >> 8 * i), weight = 0;
            uint32_t hash = partial << 8 | mask;
            for (const uint8_t *byte = at; hash *= 0x2F0B4A87u, byte--, mask; mask >>= 1)
                if (mask & 1) hash += *byte + 1u, weight++;
            uint8_t *pair = pairs[i] = counts[hash >> (32 - BOOT_COUNT_BITS)];
            if (pair[0] * pair[1] == 0) weight += BOOT_SURE;
            zeros += (uint32_t)pair[0] << weight;
            ones += (uint32_t)pair[1] << weight;
        }
        uint32_t bit = c->code_bit(c, ones, ones + zeros);
        for (int i = 0; i < 8; i++) {
            pairs[i][bit]++;
            pairs[i][bit ^ 1] -= pairs[i][bit ^ 1] / 2;
        }
        partial += partial + bit;
    } while (partial < 256);
    *at = (uint8_t)partial;
}
