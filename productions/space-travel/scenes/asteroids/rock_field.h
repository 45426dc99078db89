// The rocks: where they lie and how they tumble. Those near enough are spheres, to which rock.vert
// gives their shape. The rest are gravel: quads, which gravel.vert places by itself.
#pragma once

#include "slalom.h"

#include <orrery/instances.h>

typedef struct {
    ball bounds;
    vec3s axis;
    float angle, spin; // Radians, and radians a second.
    int variant;
    float tint;
    bool ground;   // The colossus, or a boulder that lies on it.
    vec3s closing; // How far it moves as the fighter leaves.
} rock;

typedef struct {
    LIST(rock) rocks;
    instance_model models[2]; // Of every rock but the colossus, and of that.
    gfx_buffer buffer, gravel;
} rock_field;

// In a bake.
rock_field rock_field_scatter(const scene_frame *f, const slalom *plan);

// An instance's data is its variant, its tint, how much close detail it shows (none if far), and
// whether it is ground.
typedef struct {
    instance_batch near, far;
} rock_meshes;

rock_meshes rock_field_meshes(const scene_frame *f, const rock_field *belt);

// A rock at rest shades the fighter and is gone in a few frames. These all but keep pace with it,
// just out of the close shot, so that their shadows can be seen to sweep the hull.
void rock_field_add_outriders(rock_meshes *meshes, const scene_frame *f, vec3s fighter);

// The same rocks as they cast shadows: at low quality, a level coarser.
instance_batch rock_field_casters(const scene_frame *f, instance_batch rocks);

// Fills `gravel` with the rocks in view whose radius is over `faintest` pixels, and counts them.
int rock_field_gravel(const scene_frame *f, const rock_field *belt, float faintest);
