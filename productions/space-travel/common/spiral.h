// The spiral galaxy that the wormhole looks into and the next scene enters.
// It is baked into one map, which shaders read through "common/spiral_light.glsl".
#pragma once

#include <orrery/scene.h>

enum { SPIRAL_STARS = 800000 };
#define SPIRAL_TWIST 4.3f
#define SPIRAL_LANE 1.3f // The azimuth from which the flight runs in toward the core.

typedef struct {
    gfx_program paint, faint_stars, pack;
} spiral;

typedef struct {
    int map_size;
    int stars;
    float twist; // Radians that the arms wind while the radius grows by a factor of e.
    float gas;   // 1 is the usual amount.
} spiral_desc;

spiral spiral_load(scene_loader *load);

// Paints the map and provides it, with the other uniforms of "common/spiral_shape.glsl".
void spiral_bake(const spiral *galaxy, const scene_frame *f, spiral_desc desc);

// The way in: from high above the disc at 0, to a run across it toward the core at 1.
camera_pose spiral_flight(float progress);
