// The indexed-colour canvas. shaders/kit/canvas.frag puts it on the screen.
#include <orrery/canvas.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

canvas canvas_create(arena *memory, int width, int height) {
    return (canvas){width, height, ARENA_NEW(memory, uint8_t, width * height)};
}

void canvas_box(canvas c, int x, int y, int width, int height, int color) {
    int left = max_int(x, 0), right = min_int(x + width, c.width);
    if (left >= right) return;
    for (int row = max_int(y, 0); row < min_int(y + height, c.height); row++)
        memset(&c.pixels[row * c.width + left], color, (size_t)(right - left));
}

// Each pixel comes from the line's equation rather than from the one before, so the walk starts
// and ends at the canvas's edges, and clipping moves nothing.
void canvas_line(canvas c, int x0, int y0, int x1, int y1, int pen, int color) {
    if (x0 == x1 || y0 == y1) {
        canvas_box(c, min_int(x0, x1) - pen / 2, min_int(y0, y1) - pen / 2, abs(x1 - x0) + pen,
                   abs(y1 - y0) + pen, color);
        return;
    }
    bool steep = abs(y1 - y0) > abs(x1 - x0);
    int from = steep ? y0 : x0, to = steep ? y1 : x1;
    if (from > to) {
        canvas_line(c, x1, y1, x0, y0, pen, color);
        return;
    }
    int start = steep ? x0 : y0, rise = (steep ? x1 : y1) - start;
    int last = min_int(to, (steep ? c.height : c.width) + pen);
    for (int along = max_int(from, -pen); along <= last; along++) {
        int across = start + (int)floor((double)rise * (along - from) / (to - from) + 0.5);
        int x = steep ? across : along, y = steep ? along : across;
        if (pen == 1)
            canvas_plot(c, x, y, color);
        else
            canvas_box(c, x - pen / 2, y - pen / 2, pen, pen, color);
    }
}

// How many of x = 0, 1, 2... lie less than `radius` from the origin, in the row at `y`.
static int half_chord(int radius, int y) {
    return radius > abs(y) ? (int)ceil(sqrt((double)radius * radius - (double)y * y)) : 0;
}

void canvas_ring(canvas c, int x, int y, int inner, int outer, int color) {
    for (int row = max_int(y - outer, 0); row < min_int(y + outer, c.height); row++) {
        int from = half_chord(inner, row - y), to = half_chord(outer, row - y);
        canvas_box(c, x + from, row, to - from, 1, color);
        canvas_box(c, x - to + 1, row, to - from, 1, color);
    }
}

gfx_program canvas_program(scene_loader *load) { return scene_program(load, "kit/canvas.frag"); }

// The palette is applied here, once a canvas pixel, rather than once a pixel of a far larger frame.
static gfx_texture painted(const scene_frame *f, canvas c, const uint8_t *colors) {
    uint8_t *rgba = ARENA_NEW(f->scratch, uint8_t, 4 * c.width * c.height);
    for (int i = 0; i < c.width * c.height; i++) memcpy(&rgba[4 * i], &colors[4 * c.pixels[i]], 4);
    return gfx_texture_create(f->gfx, &(gfx_texture_desc){"canvas", c.width, c.height,
                                                          .format = GFX_RGBA8, .pixels = rgba});
}

void canvas_show(const scene_frame *f, gfx_program program, canvas c, const uint32_t *palette,
                 int color_count) {
    assert(color_count <= CANVAS_COLORS);
    uint8_t colors[4 * CANVAS_COLORS] = {0};
    for (int i = 0; i < color_count; i++)
        for (int k = 0; k < 3; k++) colors[4 * i + k] = (uint8_t)(palette[i] >> (16 - 8 * k));

    float fit = fminf((float)f->width / (float)c.width, (float)f->height / (float)c.height);
    vec3s border = glms_vec3_divs(VEC3(colors[0], colors[1], colors[2]), 255);
    gfx_texture picture = painted(f, c, colors);
    scene_pass(f, &(gfx_pass_desc){
                      .program = program,
                      .inputs = GFX_INPUTS(gfx_sampler("canvas_picture", picture),
                                           gfx_float("canvas_scale", fit < 1 ? fit : floorf(fit)),
                                           gfx_vec3("canvas_border", border))});
    gfx_texture_destroy(f->gfx, picture);
}
