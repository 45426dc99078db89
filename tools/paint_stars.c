// Makes Outrun's star picture: `paint_stars productions/outrun/stars.png`.
// It is a few hundred single pixels on black, in a palette of 4 bits, so that the file is tiny.
// The production's shaders light each as a star, and make a nebula of the light where they crowd.
#include <orrery/arena.h>
#include <orrery/noise.h>
#include <stdio.h>
#include <stdlib.h>

// stb_image_write has this, but does not declare it.
unsigned char *stbi_zlib_compress(unsigned char *data, int size, int *packed_size, int quality);

enum { SIDE = 192, ROW_BYTES = 1 + SIDE / 2, MAGNITUDES = 3 };
enum { PALE, AQUA, PINK, VIOLET };

// Black, then each hue from faint to bright.
static const uint8_t palette[][3] = {
    {0, 0, 0},      {70, 66, 80},    {130, 120, 130}, {255, 235, 225}, {30, 95, 125},
    {50, 160, 200}, {130, 235, 255}, {125, 35, 95},   {195, 55, 150},  {255, 140, 215},
    {70, 45, 130},  {115, 75, 205},  {185, 160, 255}};

// Crowds of stars, each drawn out along the galaxy's band. Places are from the bottom left.
static const struct {
    float x, y, length, width;
    int hue, stars;
} crowds[] = {{0.5f, 0.52f, 0.5f, 0.035f, VIOLET, 110}, {0.29f, 0.43f, 0.1f, 0.045f, PINK, 110},
              {0.42f, 0.5f, 0.06f, 0.03f, PINK, 45},    {0.62f, 0.56f, 0.09f, 0.04f, AQUA, 100},
              {0.76f, 0.68f, 0.07f, 0.04f, PINK, 50},   {0.7f, 0.4f, 0.05f, 0.03f, VIOLET, 30},
              {0.33f, 0.66f, 0.04f, 0.03f, AQUA, 22},   {0.5f, 0.5f, 0.45f, 0.4f, PALE, 230}};

// Bell-shaped, with a deviation of about 0.7.
static float scatter(uint32_t *dice) {
    float sum = 0;
    for (int i = 0; i < 3; i++) sum += random_between(dice, -0.7f, 0.7f);
    return sum;
}

static void paint(uint8_t rows[SIDE][ROW_BYTES]) {
    uint32_t dice = 1986;
    for (int c = 0; c < COUNT_OF(crowds); c++)
        for (int i = 0; i < crowds[c].stars; i++) {
            float along = crowds[c].length * scatter(&dice);
            float across = crowds[c].width * scatter(&dice), luck = random_between(&dice, 0, 1);
            int x = (int)floorf(SIDE * (crowds[c].x + 0.88f * along - 0.47f * across));
            int y = (int)floorf(SIDE * (1 - crowds[c].y - 0.47f * along - 0.88f * across));
            if (x < 0 || x >= SIDE || y < 0 || y >= SIDE) continue;
            int color = 1 + MAGNITUDES * crowds[c].hue + (luck > 0.55f) + (luck > 0.92f);
            uint8_t *pair = &rows[y][1 + x / 2]; // A row's first byte names its filter: none.
            if (!*pair) *pair = (uint8_t)(x % 2 ? color : color << 4);
        }
}

static void put_number(FILE *file, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) fputc((int)(number >> shift & 255), file);
}

static void put_chunk(FILE *file, const char *type, const void *data, int size) {
    uint32_t crc = ~0u;
    put_number(file, (uint32_t)size);
    for (int i = -4; i < size; i++) {
        uint8_t byte = i < 0 ? (uint8_t)type[i + 4] : ((const uint8_t *)data)[i];
        fputc(byte, file);
        crc ^= byte;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
    }
    put_number(file, ~crc);
}

int main(int count, char **arguments) {
    if (count != 2) return fputs("usage: paint_stars FILE.png\n", stderr), 2;
    FILE *file = fopen(arguments[1], "wb");
    if (!file) return perror(arguments[1]), 1;

    uint8_t rows[SIDE][ROW_BYTES] = {0};
    paint(rows);
    int size = 0;
    unsigned char *packed = stbi_zlib_compress((unsigned char *)rows, sizeof rows, &size, 1024);
    const uint8_t header[13] = {0, 0, 0, SIDE, 0, 0, 0, SIDE, 4, 3}; // 4 bits, from a palette.
    fputs("\x89PNG\r\n\x1A\n", file);
    put_chunk(file, "IHDR", header, sizeof header);
    put_chunk(file, "PLTE", palette, sizeof palette);
    put_chunk(file, "IDAT", packed, size);
    put_chunk(file, "IEND", "", 0);
    free(packed);
    return fclose(file) ? perror(arguments[1]), 1 : 0;
}
