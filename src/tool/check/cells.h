// A frame as a coarse grid of linear colours. Whatever is finer than a cell is averaged away.
#pragma once

#include <orrery/maths.h>
#include <stdint.h>

enum { CELL_COLUMNS = 96, CELL_ROWS = 54, CELLS = CELL_COLUMNS * CELL_ROWS };

typedef struct {
    vec3s colors[CELLS]; // Row by row.
} cell_frame;

// From sRGB, four bytes a pixel, at any size.
void cells_from_pixels(cell_frame *cells, const uint8_t *rgba, int width, int height);

// Relative luminance, as WCAG defines it.
static inline float cell_luminance(vec3s color) {
    return 0.2126f * color.r + 0.7152f * color.g + 0.0722f * color.b;
}
