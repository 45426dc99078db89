// What the supernova leaves: a blue shock front, round fingers and filaments of pink and teal.
//
// To see it from afar, call scene_use(load, &remnant_part) and include "common/remnant.glsl".
#pragma once

#include <orrery/scene.h>

typedef struct remnant remnant;

extern const scene_desc remnant_part;

typedef struct {
    camera_view view;   // The remnant is centred on zero, and seen from about +z.
    float radius;       // Of the shock front.
    float brightness;   // About 1.
    float heat;         // 1 for the fireball, and 0 once it has cooled to pink and teal.
    float pulse;        // How far out a ripple of light has run, in radii. Zero for none.
    gfx_texture target; // It is drawn over what is there.
    float ring;         // The brightness of the clouds round its equator.
    vec3s beam;         // The pulsar's axis, times the strength of its beams.
    float sharpen;      // In mipmap levels, for a target that will be enlarged.
} remnant_look;

void remnant_draw(const remnant *r, const scene_frame *f, const remnant_look *look);
