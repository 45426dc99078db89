// The shapes of which the town and the citadel are built. common/building.vert draws them.
#pragma once

#include <orrery/mesh.h>

void build_block(mesh_builder *mesh, vec3s centre, vec3s half_size);
void build_rod(mesh_builder *mesh, vec3s from, vec3s to, float radius);

// Turns a profile of radii and heights about the upright through `foot`.
void build_turned(mesh_builder *mesh, vec3s foot, int sides, const vec2s *profile, int count);

#define BUILD_TURNED(mesh, foot, sides, ...)                                                       \
    build_turned(mesh, foot, sides, (vec2s[]){__VA_ARGS__}, COUNT_OF(((vec2s[]){__VA_ARGS__})))
