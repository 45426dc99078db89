// Colours as people and image files write them.
#pragma once

#include <math.h>

// From a byte to linear light, by IEC 61966-2-1.
static inline float srgb_decode(int byte) {
    float encoded = (float)byte / 255;
    return encoded <= 0.04045f ? encoded / 12.92f : powf((encoded + 0.055f) / 1.055f, 2.4f);
}
