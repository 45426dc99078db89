// An indexed-colour canvas: a byte a pixel, drawn by the CPU and shown through a palette with hard
// pixels. The scene must be `.as_is`, so that the palette's very bytes reach the screen.
//
//     s->screen = canvas_program(load);                         // While loading.
//
//     canvas c = canvas_create(f->scratch, 320, 240);           // While drawing.
//     canvas_line(c, 0, 0, 319, 239, 1, 1);
//     canvas_show(f, s->screen, c, (const uint32_t[]){0x000000, 0xff8000}, 2);
//
// x runs right and y down. Every verb clips silently, for coordinates within ±CANVAS_REACH.
#pragma once

#include <orrery/frame.h>

enum { CANVAS_COLORS = 256, CANVAS_REACH = 1 << 20 };

typedef struct {
    int width, height;
    uint8_t *pixels; // Top row first, with no gaps. A scene may write them itself.
} canvas;

// Filled with colour 0.
canvas canvas_create(arena *memory, int width, int height);

static inline bool canvas_holds(canvas c, int x, int y) {
    return x >= 0 && y >= 0 && x < c.width && y < c.height;
}

static inline void canvas_plot(canvas c, int x, int y, int color) {
    if (canvas_holds(c, x, y)) c.pixels[y * c.width + x] = (uint8_t)color;
}

// Colour 0 lies all round the canvas.
static inline int canvas_peek(canvas c, int x, int y) {
    return canvas_holds(c, x, y) ? c.pixels[y * c.width + x] : 0;
}

// Filled, from its top left corner.
void canvas_box(canvas c, int x, int y, int width, int height, int color);

// Includes both ends, and covers the same pixels from either. The pen is `pen` pixels square.
void canvas_line(canvas c, int x0, int y0, int x1, int y1, int pen, int color);

// The pixels that are at least `inner` and less than `outer` from (x, y): a disc if `inner` is 0.
// Rings that share a radius meet with no gap.
void canvas_ring(canvas c, int x, int y, int inner, int outer, int color);

gfx_program canvas_program(scene_loader *load);

// Fills the frame: the canvas in the centre, at the largest whole scale that fits, on colour 0.
// A frame smaller than the canvas leaves pixels out, and never blends them.
// The palette is 0xRRGGBB in sRGB. Colours beyond its `color_count` are black.
void canvas_show(const scene_frame *f, gfx_program program, canvas c, const uint32_t *palette,
                 int color_count);
