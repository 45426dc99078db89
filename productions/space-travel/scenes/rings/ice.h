// The stones of the rings near the camera: meshes close by, and clumps of them farther off.
#pragma once

#include <orrery/instances.h>
#include <orrery/scene.h>

enum { ICE_SHAPES = 6, ICE_LANES = 2048 };

#define ICE_RANGE 170.0f // Nothing is placed farther from the camera.

typedef struct {
    instance_model shapes[ICE_SHAPES];
    gfx_buffer buffer;
    float cover[ICE_LANES]; // How much of the view straight down the ice hides, by radius.
} ice_field;

typedef struct {
    instance_batch chunks; // Their data: a random number, the size, and the rings' optical depth.
    LIST(vec4s) clumps;    // A place and a random number each, farthest first.
} ice_in_view;

void ice_bake(ice_field *ice, const scene_frame *f);
ice_in_view ice_gather(const ice_field *ice, const scene_frame *f);
