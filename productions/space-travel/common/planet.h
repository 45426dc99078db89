// The sky of the fleet's orbit: a clouded planet, the stars and the sun.
#pragma once

#include <orrery/scene.h>

#define PLANET_ORBIT 1.12f // Radii from its centre. Equal to ORBIT in planet.glsl.

extern const scene_desc planet_part;
typedef struct planet planet;

// Where the planet hangs, in the terms of a picture: as `camera` frames it.
typedef struct {
    camera_pose camera;
    vec2s limb; // A point of the limb, in screen units.
    float tilt; // Of the limb there: radians anticlockwise from level.
    float turn; // Of the ground below, in radians. Past about 0.7 its weather repeats, mirrored.
    float daylight; // The ground is lit by a sun about this many radians higher than the true one.
    float sink;     // Radians by which it has dropped from there, against the stars.
    float dawn;     // How brightly the dust round the sun glows: at 0 the galaxy shows instead.
    vec4s ripple;   // A ring that bends the view: its centre, radius and shift, in screen units.
} planet_framing;

// Covers the frame wherever the depth `solid` is clear, and tells later passes where the planet and
// the unit direction `sun` are.
void planet_draw(const planet *world, const scene_frame *f, planet_framing framing, vec3s sun,
                 gfx_texture solid);

// Adds the sun, its glare and its shafts, as far as they get past what is in front.
// `cover` is how much of each pixel that hides.
void planet_draw_sun(const planet *world, const scene_frame *f, vec3s sun, gfx_texture cover);
