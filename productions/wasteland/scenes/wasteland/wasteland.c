// A drift through a cavern of bone. Spires grow into pillars as the camera tilts up from the floor,
// and wither as it sinks. Even lines show depth as blue fog, and odd lines the lit bone in brown.
#include "cavern.h"
#include "common/clockwork.h"
#include <orrery/canvas.h>
#include <orrery/font.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 240 };
enum { SHADES = 16, BLUE = 0, BROWN = SHADES };

// Two ramps of MicroW8's palette: its entries 16 to 31, and 96 to 111.
static const uint32_t palette[2 * SHADES] = {
    0x000613, 0x000b22, 0x001133, 0x001744, 0x001e56, 0x002569, 0x002c7b, 0x09358e,
    0x163ea1, 0x2548b3, 0x3854c3, 0x4c62d3, 0x6274e1, 0x7b89ec, 0x94a0f6, 0xafb9fc,
    0x0c0300, 0x1d0801, 0x301004, 0x431a09, 0x58270f, 0x6e3517, 0x834620, 0x99582b,
    0xad6b37, 0xc17f45, 0xd49355, 0xe5a767, 0xf3bb7a, 0xfccd8f, 0xffdda6, 0xffebbf};

#define LENS 0.75f                     // Half the view's width, as a slope.
#define PIXEL_SLOPE (2 * LENS / WIDTH) // From one pixel to the next.
#define DRIFT_SPEED (1 / 3.0f)         // Pillars stand pi apart.
#define LEAST_GROWTH 2.625f            // See `cavern`.
#define KNEE 11.0f                     // The shade at which highlights begin to be compressed.
#define RIPPLE_SPEED 13.0f             // Depth to a beat.

typedef struct {
    canvas screen;
    cavern world;
    float tilt, fade;
    float lamp; // Shades of brown for a unit of room at a unit of depth.
    float ripple_depth, ripple_gain;
    int pixels_a_ray;
} view;

static float limit(float shade) { return shade < SHADES - 1 ? shade : SHADES - 1; }

// Each kick sends a ripple of light away through the bones. The brightest shades are approached
// slowly, so that highlights keep their form.
static float bone_shade(const view *v, cavern_hit hit) {
    float off = hit.depth - v->ripple_depth;
    float shade = v->lamp * hit.room / hit.depth * (1 + v->ripple_gain / (1 + off * off));
    float over = shade - KNEE, headroom = SHADES - KNEE;
    return limit(over > 0 ? KNEE + headroom * over / (headroom + over) : shade);
}

// One line of fog, and the line of bone below it. Each is the mean of two fans, a line and half a
// pixel apart, which calms the far bones' glitter.
static void draw_line_pair(void *user, int pair) {
    const view *v = user;
    int count = WIDTH / v->pixels_a_ray;
    float apart = PIXEL_SLOPE * (float)v->pixels_a_ray;
    cavern_hit hits[2][WIDTH];
    for (int k = 0; k < 2; k++)
        wasteland_trace(v->world,
                        (ray_fan){.count = count,
                                  .slope_y = PIXEL_SLOPE * (float)(2 * pair + k) - v->tilt,
                                  .first_slope_x = 0.5f * apart * (float)k - v->tilt,
                                  .slope_x_apart = apart},
                        hits[k]);

    uint8_t *even = &v->screen.pixels[2 * pair * WIDTH], *odd = even + WIDTH;
    for (int x = 0; x < WIDTH; x++) {
        cavern_hit upper = hits[0][x / v->pixels_a_ray], lower = hits[1][x / v->pixels_a_ray];
        float fog = 0.5f * (limit(upper.depth) + limit(lower.depth));
        float bone = 0.5f * (bone_shade(v, upper) + bone_shade(v, lower));
        even[x] = (uint8_t)(BLUE + (int)(fog * v->fade));
        odd[x] = (uint8_t)(BROWN + (int)(bone * v->fade));
    }
}

typedef struct {
    const char *words;
    int top, scale, pitch; // Pixels.
    int ramp;
    float from, to; // Beats.
} caption;

static const caption captions[] = {
    {"WASTELAND", 100, 2, 28, BROWN, 0, 5},
    {"WASTELAND", 100, 2, 28, BROWN, 49.5f, 55.8f},
    {"after Marquee Design", 130, 1, 9, BLUE, 51, 55.8f},
};

// Letters kindle from the middle outward, and are lit from above. They never darken the picture.
static void draw_caption(canvas screen, const caption *c, float beat) {
    float shown = fminf(beat - c->from, c->to - beat);
    int size = FONT_SIZE * c->scale, width = ((int)strlen(c->words) - 1) * c->pitch + size;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < width; x++) {
            int column = x % c->pitch / c->scale, left = (WIDTH - width) / 2;
            if (column >= FONT_SIZE || !font_pixel(c->words[x / c->pitch], column, y / c->scale))
                continue;
            float lit = smoothstep(0, 1.3f, shown - fabsf((float)x / (float)width - 0.5f));
            int shade = (int)(lit * mix(SHADES - 0.5f, 7, (float)y / (float)size));
            if (shade > canvas_peek(screen, left + x, c->top + y) % SHADES)
                canvas_plot(screen, left + x, c->top + y, c->ramp + shade);
        }
}

static void wasteland_load(void *state, scene_loader *load) {
    *(gfx_program *)state = canvas_program(load);
}

static void wasteland_draw(const void *state, const scene_frame *f) {
    float swell = wasteland_swell(f->time), phase = f->beat_phase;
    view v = {
        .screen = canvas_create(f->scratch, WIDTH, HEIGHT),
        .world = {.drift = DRIFT_SPEED * f->time,
                  .growth = LEAST_GROWTH + swell,
                  .folds = scene_int(f, "folds")},
        .tilt = LENS * swell,
        .fade = sqrtf(swell),
        .lamp = scene_float(f, "lamp"),
        .ripple_depth = 1 + RIPPLE_SPEED * phase,
        .ripple_gain = scene_float(f, "ripple") * smoothstep(0, 0.05f, phase) * (1 - phase),
        .pixels_a_ray = scene_int(f, "fast") ? 2 : 1,
    };
    scene_parallel_for(f, HEIGHT / 2, draw_line_pair, &v);
    for (int i = 0; i < COUNT_OF(captions) && scene_int(f, "captions"); i++)
        draw_caption(v.screen, &captions[i], f->beat);
    canvas_show(f, *(const gfx_program *)state, v.screen, palette, COUNT_OF(palette));
}

const scene_desc scene_wasteland = {
    .name = "wasteland",
    .state_size = sizeof(gfx_program),
    .params =
        (const param_desc[]){
            INT_PARAM("folds", 5, 1, 8, "How often space is turned inside out and repeated"),
            FLOAT_PARAM("lamp", 320, 0, 1000, "The light on the bone, in the odd lines"),
            BOOL_PARAM("fast", false, "Skips every other pixel, for twice the speed"),
            FLOAT_PARAM("ripple", 1.2f, 0, 3, "The light that each kick sends through the bones"),
            BOOL_PARAM("captions", true, "The title and the end card"),
            {0}},
    .load = wasteland_load,
    .draw = wasteland_draw,
    .as_is = true};
