// Which instances a view needs, in what order and at what detail. Planning touches no GPU.
#pragma once

#include <orrery/instances.h>

enum { INSTANCE_ITEMS = 5 }; // The vec4s of one instance: see shaders/kit/instance.glsl.

typedef struct {
    gfx_mesh mesh;
    int first, count;
} instance_run;

typedef struct {
    vec4s *items; // What goes in the buffer.
    int count;    // Of instances.
    LIST(instance_run) runs;
} instance_plan;

// Culls against the view of `to_clip`. Detail is chosen for `camera`, which a bake leaves zeroed.
instance_plan instances_plan(arena *memory, const instance_batch *batch, mat4s to_clip,
                             const camera_view *camera);

// Plans, fills the buffer and draws.
void instances_draw_view(const scene_frame *f, const instance_batch *batch, mat4s to_clip,
                         gfx_pass_desc pass);
