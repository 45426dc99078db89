// The loops are plain, so that the compiler makes vectors of them.
#include "tool/film/yuv.h"

#include <orrery/maths.h>

// ITU-R BT.709, part 3. Luma spans 219 levels from 16, and chroma 224 round 128.
#define RED_SHARE 0.2126f
#define BLUE_SHARE 0.0722f
#define LUMA_GAIN (219.0f / 255)
#define CHROMA_GAIN (112.0f / 255)

#ifdef __x86_64__
#define WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDE_VECTORS
#endif

enum { RUN = 256, CHROMA_WEIGHT = 8 }; // Samples converted at once, and the sum of chroma's taps.

// There are fewer levels than in RGB, so plain rounding would merge some into wider bands. Against
// Bayer's thresholds, any 4x4 samples keep the mean. They stay put, so they cost few bits.
static void fill_thresholds(float *thresholds, int row) {
    static const float order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    for (int x = 0; x < RUN; x += 4)
        for (int i = 0; i < 4; i++) thresholds[x + i] = (order[row][i] + 0.5f) / 16;
}

static inline float field(uint32_t packed, int shift, uint32_t mask) {
    return (float)(int32_t)(packed >> shift & mask);
}

static inline float luma_of(float red, float green, float blue) {
    return RED_SHARE * red + (1 - RED_SHARE - BLUE_SHARE) * green + BLUE_SHARE * blue;
}

WIDE_VECTORS static void convert_luma(uint8_t *restrict luma, const uint32_t *rgba,
                                      const float *thresholds, int count) {
    for (int x = 0; x < count; x++) {
        float level =
            luma_of(field(rgba[x], 0, 255), field(rgba[x], 8, 255), field(rgba[x], 16, 255));
        luma[x] = (uint8_t)(16 + LUMA_GAIN * level + thresholds[x]);
    }
}

// The sum of the channels in `mask`, which leaves each of them room to carry.
static inline uint32_t taps(const uint32_t *upper, const uint32_t *lower, int left, int x,
                            uint32_t mask) {
    return (upper[left] & mask) + 2 * (upper[x] & mask) + (upper[x + 1] & mask) +
           (lower[left] & mask) + 2 * (lower[x] & mask) + (lower[x + 1] & mask);
}

// Three columns by 1, 2, 1 and two rows alike. The first column's left neighbour is at `before`.
WIDE_VECTORS static void convert_chroma(uint8_t *restrict cb, uint8_t *restrict cr,
                                        const uint32_t *upper, const uint32_t *lower, int before,
                                        const float *thresholds, int count) {
    uint32_t reds_and_blues[RUN], greens[RUN];
    reds_and_blues[0] = taps(upper, lower, before, 0, 0xff00ff);
    greens[0] = taps(upper, lower, before, 0, 0xff00);
    for (int x = 1; x < count; x++) {
        reds_and_blues[x] = taps(upper, lower, 2 * x - 1, 2 * x, 0xff00ff);
        greens[x] = taps(upper, lower, 2 * x - 1, 2 * x, 0xff00);
    }
    const float gain = CHROMA_GAIN / CHROMA_WEIGHT;
    for (int x = 0; x < count; x++) {
        float red = field(reds_and_blues[x], 0, 0xffff),
              blue = field(reds_and_blues[x], 16, 0xffff);
        float luma = luma_of(red, field(greens[x], 8, 0xffff), blue);
        cb[x] = (uint8_t)(128 + gain / (1 - BLUE_SHARE) * (blue - luma) + thresholds[x]);
        cr[x] = (uint8_t)(128 + gain / (1 - RED_SHARE) * (red - luma) + thresholds[x]);
    }
}

void yuv_from_gl(uint8_t *planes, const uint32_t *rgba, int width, int height) {
    float thresholds[4][RUN];
    for (int row = 0; row < 4; row++) fill_thresholds(thresholds[row], row);
    size_t stride = (size_t)width, area = stride * (size_t)height;
    uint8_t *luma = planes, *cb = planes + area, *cr = cb + area / 4;
    for (int y = 0; y < height; y++, luma += stride) {
        const uint32_t *row = rgba + stride * (size_t)(height - 1 - y);
        for (int x = 0; x < width; x += RUN)
            convert_luma(luma + x, row + x, thresholds[y % 4], min_int(RUN, width - x));
        if (y % 2 == 0) continue;
        for (int x = 0; x < width; x += 2 * RUN)
            convert_chroma(cb + x / 2, cr + x / 2, row + stride + x, row + x, x ? -1 : 0,
                           thresholds[y / 2 % 4], min_int(RUN, (width - x) / 2));
        cb += stride / 2, cr += stride / 2;
    }
}
