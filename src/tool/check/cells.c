#include "tool/check/cells.h"

#include "base/srgb.h"
#include <stddef.h>

void cells_from_pixels(cell_frame *cells, const uint8_t *rgba, int width, int height) {
    float linear[256];
    for (int byte = 0; byte < 256; byte++) linear[byte] = srgb_decode(byte);
    for (int i = 0; i < CELLS; i++) {
        int column = i % CELL_COLUMNS, row = i / CELL_COLUMNS;
        int left = column * width / CELL_COLUMNS, bottom = row * height / CELL_ROWS;
        int right = max_int((column + 1) * width / CELL_COLUMNS, left + 1);
        int top = max_int((row + 1) * height / CELL_ROWS, bottom + 1);
        vec3s sum = {0};
        for (int y = bottom; y < top; y++) {
            const uint8_t *pixel = rgba + 4 * ((size_t)y * (size_t)width + (size_t)left);
            for (int x = left; x < right; x++, pixel += 4) {
                sum.r += linear[pixel[0]];
                sum.g += linear[pixel[1]];
                sum.b += linear[pixel[2]];
            }
        }
        cells->colors[i] = glms_vec3_divs(sum, (float)((right - left) * (top - bottom)));
    }
}
