// A flock of birds that wheels about a point. See docs/flock.md.
//
//     load:  s->birds = scene_use(load, &flock_part);
//     bake:  scene_simulate(f, &flock_simulation);
//     draw:  flock_draw(s->birds, f, f->world, &(flock_look){.home = VEC3(0, 80, -300)});
//
// A scene that simulates something else too keeps a `flock` in its own world, and calls
// flock_start and flock_step itself.
#pragma once

#include <orrery/simulation.h>

enum { FLOCK_BIRDS = 512, FLOCK_LEADERS = 128 };

#define FLOCK_RANGE 150.0f // Metres. No bird strays farther from home.

typedef struct {
    vec3s position, velocity; // Metres from home, and metres a second.
} flock_bird;

typedef struct {
    flock_bird birds[FLOCK_BIRDS]; // The leaders come first.
    float age;                     // Seconds.
} flock;

void flock_start(flock *all); // They are already under way.
void flock_step(flock *all);

// The curl noise that the leaders ride: free of divergence, and about 1 in strength.
vec3s flock_wind(vec3s position, float seconds);

// The birds know nothing of this, so it may change from frame to frame, or jump at a cut.
typedef struct {
    vec3s home;
    float spread;   // Scales their distances from home. Default: 1.
    float wingspan; // Metres. Default: 1.2.
    vec3s color;    // Linear light. Default: black.
    float haze;     // Optical depth of a metre, which fades far birds into what lies behind.
} flock_look;

typedef struct {
    gfx_program program;
    gfx_buffer buffer;
} flock_painter;

// In place of flock_part, for birds that `fragment` lights. It includes "kit/bird_surface.glsl".
// The bake must then create the buffer.
flock_painter flock_painter_load(scene_loader *load, const char *fragment);

extern const scene_desc flock_part;            // Its state is a flock_painter.
extern const simulation_desc flock_simulation; // Its world is a flock.

// Over `hdr`, behind whatever is in scene_depth.
void flock_draw(const flock_painter *painter, const scene_frame *f, const flock *all,
                const flock_look *look);
