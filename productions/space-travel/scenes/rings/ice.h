// The stones of the rings near the camera: meshes close by, and clumps of them farther off.
#pragma once

#include <orrery/instances.h>
#include <orrery/scene.h>

enum { ICE_SHAPES = 7, ICE_LANES = 2048, ICE_WAY_STEPS = 128 };

#define ICE_RANGE 170.0f // Nothing is placed farther from the camera.

typedef struct {
    instance_model models[2 * ICE_SHAPES]; // The boulders, then the pebbles.
    gfx_buffer buffer;
    float cover[ICE_LANES];   // How much of the view straight down the ice hides, by radius.
    vec3s way[ICE_WAY_STEPS]; // The camera's, which is kept clear.
} ice_field;

typedef struct {
    instance_batch chunks; // Their data: a random number and the size.
    LIST(vec4s) clumps;    // A place and a random number each, farthest first.
} ice_in_view;

void ice_bake(ice_field *ice, const scene_frame *f);
ice_in_view ice_gather(const ice_field *ice, const scene_frame *f);
