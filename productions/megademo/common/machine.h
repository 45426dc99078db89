// The 1985 machine: 640x360 in sixteen fixed colours, eight sprites, a stroke font, an LCG and a
// status row. A point given as a vec2s is in pixels from the middle of the picture, with y down.
#pragma once

#include <orrery/canvas.h>
#include <orrery/scene.h>

enum { SCREEN_WIDTH = 640, SCREEN_HEIGHT = 360, STATUS_TOP = 345, MIDDLE_X = 320, MIDDLE_Y = 172 };

// clang-format off
enum { BLACK, NIGHT, VIOLET, PURPLE, PINK, PEACH, MAROON, RED,
       ORANGE, YELLOW, NAVY, BLUE, CYAN, TEAL, MINT, WHITE, COLOR_COUNT };
// clang-format on
extern const uint32_t mega_palette[COLOR_COUNT];

// Four ways through the palette, from black at level 0 to white at level 6.
enum { ICE, JADE, ROSE, FIRE, RAMP_COUNT };
int mega_tone(int ramp, float level);
int mega_darker(int color);
int mega_wheel(int step); // Round the bright colours, without end.

// Added to a level, these dither it: by row alone, or in a checker.
static inline float mega_row_dither(int y) { return y & 1 ? 0.25f : 0.75f; }
static inline float mega_dither(int x, int y) { return mega_row_dither(x + y); }

float mega_random(uint32_t *seed); // In [0, 1).

enum { SPRITE_COUNT = 8, SPRITE_WIDTH = 24, SPRITE_HEIGHT = 21 };

typedef struct {
    uint8_t bytes[SPRITE_WIDTH / 8 * SPRITE_HEIGHT]; // The highest bit is leftmost.
} sprite_shape;

typedef struct {
    sprite_shape shape;
    vec2s at;
    int zoom_x, zoom_y; // Zero hides it, and a negative one mirrors it.
    int ramp;
    float level; // Of its middle row. At 0 it is a silhouette.
} sprite;

typedef struct {
    const scene_frame *f;
    const gfx_program *rom;
    canvas screen;
    float kick;                   // 1 at each kick, then falling.
    float dusk;                   // By how many tones backdrops are darkened.
    sprite sprites[SPRITE_COUNT]; // They lie over the screen, and leave no mark on it.
} machine;

void mega_load(void *rom, scene_loader *load);
machine mega_begin(const void *rom, const scene_frame *f);
void mega_show(const machine *m, const char *status);

#define MEGA_VOICES                                                                                \
    NOTES_PARAM("kick", "kick", "What the picture pulses to"),                                     \
        NOTES_PARAM("voice1", "arpeggio", "The status row's first meter"),                         \
        NOTES_PARAM("voice2", "channel5", "Its second"),                                           \
        NOTES_PARAM("voice3", "channel6", "Its third")
#define MEGA_SCENE(scene, ...)                                                                     \
    {                                                                                              \
        .name = #scene, .state_size = sizeof(gfx_program), .load = mega_load,                      \
        .draw = scene##_draw, .params = (const param_desc[]){__VA_ARGS__, {0}}, .as_is = true      \
    }

// ---- Verbs. All of them clip silently. ----

void mega_line(const machine *m, vec2s from, vec2s to, int pen, int color);
void mega_ring(const machine *m, vec2s at, float inner, float outer, int color);
void mega_ball(const machine *m, vec2s at, float radius, int ramp, float level);
void mega_stamp(const machine *m, const sprite *s); // Leaves a sprite's likeness on the screen.

// ---- The stroke font. A glyph spans 4 by 6 units, and the next begins 6 units on. ----

typedef struct {
    int x, y; // Of the first glyph's top left corner.
    float unit_x, unit_y;
    int pen, color;
} stroke_style;

void mega_strokes(canvas c, const char *text, int length, stroke_style style);

typedef struct {
    vec2s at; // Of the text's middle.
    int zoom; // The size of its pixels.
    int ramp;
    float begin, pace; // It is typed from this beat, so many keys a beat. Pace 0 is at once.
} print_style;

void mega_print(const machine *m, const char *text, print_style style);
sprite_shape mega_letter(char letter);
