// The stones of the rings near the camera: meshes close by, and clumps of dust farther off.
#pragma once

#include "chunk_shape.h"

#include <orrery/scene.h>

enum { ICE_SHAPES = 6, ICE_LANES = 2048, ICE_WAY_STEPS = 48 };

#define ICE_RANGE 170.0f // Nothing is placed farther from the camera.

typedef struct {
    chunk_shape shapes[ICE_SHAPES];
    gfx_buffer buffer;
    float cover[ICE_LANES];   // How much of the view straight down the ice hides, by radius.
    vec3s way[ICE_WAY_STEPS]; // The camera's, which is kept clear.
} ice_field;

typedef struct {
    instance_batch chunks[ICE_SHAPES];  // Their data is a random number.
    instance_batch pebbles[ICE_SHAPES]; // Those that stay too far off to see into.
    int chunk_count;                    // Of both kinds, and all shapes.
    LIST(vec4s) clumps;                 // A place and a random number each.
} ice_in_view;

void ice_bake(ice_field *ice, const scene_frame *f);
ice_in_view ice_gather(const ice_field *ice, const scene_frame *f);
