// The sky of the fleet's orbit: a clouded planet, the stars and the sun.
#pragma once

#include <orrery/scene.h>

#define PLANET_ORBIT 1.2f // Radii from its centre. Equal to ORBIT in planet.glsl.

extern const scene_desc planet_part;
typedef struct planet planet;

typedef struct {
    vec3s sun;    // Unit length, as is the next.
    vec3s zenith; // Straight away from the planet.
    float turn;   // Of the ground about the zenith, in radians: which weather is in view.
} planet_view;

// The zenith that makes the limb pass through `point` on the screen, `tilt` radians anticlockwise
// from level.
vec3s planet_zenith(camera_pose camera, vec2s point, float tilt);

// Covers the frame, and tells later passes where the sun and the planet are.
void planet_draw(const planet *world, const scene_frame *f, planet_view view);

// Adds the sun and its glare, as far as what is in `depth` lets it through.
void planet_draw_sun(const planet *world, const scene_frame *f, planet_view view,
                     gfx_texture depth);
