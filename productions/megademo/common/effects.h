// The effects. Each belongs to one scene, and is lent to its neighbours and to the finale.
#pragma once

#include "machine.h"

enum { SCENE_BEATS = 48, ROWS_PER_BEAT = 4 };

// From 0 to 1 at an even pace.
static inline float between(float from, float to, float x) {
    return saturate((x - from) / (to - from));
}

static inline vec2s polar(float angle, float radius) {
    return VEC2(radius * cosf(angle), radius * sinf(angle));
}

// ---- backdrops.c ----

typedef enum { STARBURST, MOIRE, TUNNEL, REMNANT, VORTEX } backdrop_kind;

// It covers only what lies within `reach` of the middle.
void mega_backdrop(const machine *m, backdrop_kind kind, float beat, float reach);
#define EVERYWHERE 400.0f

// They fly past once in each unit of `travel`, and are smeared over `streak` of it.
void mega_stars(const machine *m, float travel, float streak);
void mega_glint(const machine *m, vec2s at, float size, int ramp); // A four-pointed star.
void mega_sparks(const machine *m, vec2s at, float age, int ramp); // They last for 4 of `age`.
void mega_iris(const machine *m, float radius); // Blacks out all that is beyond it.

// ---- logo.c ----

typedef struct {
    float y, size;
    float squash; // 1 leaves one line of it.
    float ripple; // In pixels.
    int letters;  // Of its ten.
    int outlines;
} logo_pose;

void mega_logo(const machine *m, logo_pose pose);

// ---- solids.c ----

enum { SOLID_VERTICES = 14, SOLID_EDGES = 24, CUBE_VERTICES = 8 };
extern const uint8_t mega_edges[SOLID_EDGES][2];

typedef struct {
    float beat, y;
    float apart; // Each solid's distance from the origin. The cube is 2 units wide.
    float scale; // The perspective scale: pixels to a unit, at the origin.
    float dolly; // Brings the eye nearer than its 6 units.
} solids_pose;

#define SOLIDS_AT_REST ((solids_pose){.apart = 2.0f, .scale = 74})

// x and y on the screen, and z in units toward the eye.
void mega_project(solids_pose pose, vec3s points[SOLID_VERTICES]);
void mega_solids(const machine *m, solids_pose pose);
void mega_solids_echo(const machine *m, solids_pose pose, float level);
float mega_zoom(float steps); // What the perspective scale is multiplied by.

// ---- beads.c ----

typedef struct {
    float beat, y;
    float figure;    // Which Lissajous figure. A fraction lies between two.
    vec2s size;      // Half of its width and height.
    float girth;     // 1 is full.
    int beads;       // To a strand. The first two figures are short, and show only half.
    float yaw, roll; // In radians.
    int half;        // -1 draws only the far beads, and 1 only the near.
    float unravel;   // At 1, the beads lie along the edges of SOLIDS_AT_REST.
} braid_pose;

void mega_braid(const machine *m, braid_pose pose);

// ---- raster.c ----

#define BAR_RADIUS 13.0f
#define BAR_LEVEL 5.5f
#define BAND_EDGE 150.0f

// A capsule: a ball if `stretch` is 0, and right across the screen from MIDDLE_X on.
void mega_bar(const machine *m, float y, float radius, float stretch, int ramp, float level);

// The far or the near half of a wheel of bars. At beat 0 it is two bars, at the band's edges; from
// SCENE_BEATS on it is a stack that fills the screen.
void mega_bar_wheel(const machine *m, float beat, bool near, float level);

// ---- picture.c ----

extern const sprite_shape mega_bird;

// `painted` is how much of the base frame has been decoded. From 1 on, the picture moves.
// `night` falls from the top, from 0 to 1.
void mega_sunset(const machine *m, float beat, float painted, float night);
void mega_flock(float beat, sprite birds[SPRITE_COUNT]);

// The walk meets every column if its stride has no factor in common with the 160 of them.
enum { DISSOLVE_STRIDE = 63 };
int mega_dissolve_column(int step, int stride);
void mega_dissolve(const machine *m, canvas next, float done, int stride);

// ---- letters.c ----

#define MEGA_LETTERS TEXT_PARAM("letters", "GAMECUBE", "What the eight sprites spell")
#define THROW_BEAT 16.0f
#define WALL_X 280.0f // How far the middle of a letter can go.
#define WALL_Y 140.0f
enum { THROW_ROWS = 94, SWALLOW_STEPS = 34 };

// Fills the sprite bank with the scene's `letters`, in a row. Returns how many there are.
int mega_spell(machine *m);
vec2s mega_thrown(int letter, float rows);     // Where it is, so many rows after the blast.
vec2s mega_swallowed(vec2s from, float steps); // And so many steps into the black hole.
void mega_arena(const machine *m, float beat); // The sky, the blast, the hole and the four walls.
