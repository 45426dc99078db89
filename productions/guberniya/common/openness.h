// How much of the sky each point among a mesh sees, baked into a volume for common/openness.glsl.
#pragma once

#include <orrery/frame.h>

typedef struct {
    gfx_program caster, gather;
} openness;

openness openness_load(scene_loader *load);

// Over the box of `half_size` about `centre`, in cubes whose side is `voxel`.
void openness_bake(const openness *programs, const scene_frame *f, gfx_mesh mesh, vec3s centre,
                   vec3s half_size, float voxel);
