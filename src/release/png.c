#include "release/png.h"

#include <stdio.h>
#include <string.h>

enum { ADLER_MODULUS = 65521, MOST_OVERHEAD = 128 };
#define CRC_POLYNOMIAL 0xEDB88320U

static uint8_t *put_word(uint8_t *at, uint32_t word) {
    word = __builtin_bswap32(word);
    return (uint8_t *)memcpy(at, &word, sizeof word) + sizeof word;
}

// Writes the length before a chunk's name, and the checksum at its end.
static uint8_t *close_chunk(uint8_t *name, uint8_t *end) {
    put_word(name - 4, (uint32_t)(end - name - 4));
    uint32_t crc = ~0U;
    while (name < end) {
        crc ^= *name++;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    }
    return put_word(end, ~crc);
}

bool png_write(arena *memory, const char *path, const uint8_t *rgba, int width, int height) {
    // The signature; IHDR, for 8-bit RGB; and the start of IDAT and of its zlib stream.
    static const char head[] =
        "\x89PNG\r\n\x1A\n....IHDR........\x08\x02\0\0\0........IDAT\x78\x01";
    enum { IHDR = 12, IHDR_END = 29, IDAT = 37, HEAD_BYTES = sizeof head - 1 };
    static const char tail[] = "\0\0\0\0IEND\xAE\x42\x60\x82";

    int row_bytes = 1 + 3 * width;
    uint8_t *file = arena_alloc(memory, (size_t)(row_bytes + 5) * (size_t)height + MOST_OVERHEAD);
    uint8_t *at = (uint8_t *)memcpy(file, head, HEAD_BYTES) + HEAD_BYTES;
    put_word(put_word(file + IHDR + 4, (uint32_t)width), (uint32_t)height);
    close_chunk(file + IHDR, file + IHDR_END);

    uint32_t sum = 1, sum_of_sums = 0;
    for (int y = height - 1; y >= 0; y--) { // Each row is a stored block.
        *at = y == 0;
        at = put_word(at + 1, __builtin_bswap32((uint32_t)row_bytes | ~(uint32_t)row_bytes << 16));
        for (int i = -1; i < 3 * width; i++) {
            *at = i < 0 ? 0 : rgba[4 * y * width + i + i / 3];
            sum = (sum + *at++) % ADLER_MODULUS;
            sum_of_sums = (sum_of_sums + sum) % ADLER_MODULUS;
        }
    }
    at = close_chunk(file + IDAT, put_word(at, sum_of_sums << 16 | sum));
    at = (uint8_t *)memcpy(at, tail, sizeof tail) + sizeof tail - 1;

    FILE *stream = fopen(path, "wb");
    if (!stream) return false;
    bool whole = fwrite(file, (size_t)(at - file), 1, stream);
    return fclose(stream) == 0 && whole;
}
