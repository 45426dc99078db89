// Frames as video codecs take them: BT.709 Y'CbCr in the limited range, 8 bits, 4:2:0.
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline size_t yuv_size(int width, int height) {
    return (size_t)width * (size_t)height * 3 / 2;
}

// From RGBA with the bottom row first, to three planes with the top row first. Both sides are even.
// Chroma lies on the even columns and between two rows, which is called "left".
void yuv_from_gl(uint8_t *planes, const uint32_t *rgba, int width, int height);
