// Stars in a hollow cylinder round the z axis, which wrap in depth as the ship flies toward -z.
#pragma once

#include <orrery/scene.h>

typedef struct {
    gfx_program program;
    gfx_buffer buffer;
    const struct star *stars;
    int count;
} starfield;

typedef struct {
    float travel; // The distance flown.
    float trail;  // The distance flown while the shutter is open.
    float haste;  // From 0 at cruise to 1 at top speed.
    vec2s bend;   // Of the tunnel, which the stars follow.
    float gain;   // Of the stars' light.
} starfield_motion;

void starfield_load(starfield *field, scene_loader *load);
void starfield_bake(starfield *field, const scene_frame *f);
void starfield_draw(const starfield *field, const scene_frame *f, starfield_motion motion);
