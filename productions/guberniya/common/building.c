#include "common/building.h"

void build_block(mesh_builder *mesh, vec3s centre, vec3s half_size) {
    mesh_box(mesh, glms_vec3_sub(centre, half_size), glms_vec3_add(centre, half_size));
}

void build_rod(mesh_builder *mesh, vec3s from, vec3s to, float radius) {
    mesh_builder rod = {mesh->memory, .material = mesh->material, .crease = mesh->crease};
    mesh_box(&rod, VEC3(-1, -1, 0), VEC3(1, 1, 1));
    vec3s along = glms_vec3_sub(to, from), size = VEC3(radius, radius, glms_vec3_norm(along));
    mesh_append(mesh, &rod, mesh_placement(from, along, VEC3(0, 1, 0), size));
}

void build_turned(mesh_builder *mesh, vec3s foot, int sides, const vec2s *profile, int count) {
    vec3s *points = ARENA_NEW(mesh->memory, vec3s, sides * count);
    for (int i = 0; i < sides * count; i++) {
        vec3s outward = vec3_from_angles(TAU * ((float)i + 0.5f) / (float)sides, 0);
        points[i] = vec3_along(foot, outward, profile[i / sides].x);
        points[i].y += profile[i / sides].y;
    }
    mesh_loft_points(mesh, points, sides, count);
}
