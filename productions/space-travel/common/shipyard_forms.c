// Towers, masts and domes.
#include "common/shipyard_forms.h"

enum { PIER_SIDES = 8, PIER_LEVELS = 8 };

static const vec2s PLAN[PIER_SIDES] = {{{0.3f, 1}},   {{1, 0.35f}},  {{1, -0.7f}},  {{0.6f, -1}},
                                       {{-0.6f, -1}}, {{-1, -0.7f}}, {{-1, 0.35f}}, {{-0.3f, 1}}};

vec2s yard_pier_outline(float turns) {
    int side = (int)(turns * PIER_SIDES);
    return glms_vec2_lerp(PLAN[side], PLAN[(side + 1) % PIER_SIDES], fract(turns * PIER_SIDES));
}

void yard_pier(shipyard *yard, float x, const level *levels, int count, const char *styles) {
    vec3s points[PIER_LEVELS * PIER_SIDES];
    for (int i = 0; i < count * PIER_SIDES; i++) {
        level at = levels[i / PIER_SIDES];
        vec2s corner = PLAN[i % PIER_SIDES];
        points[i] = VEC3(x + corner.x * at.width, at.y, at.z + corner.y * at.length);
    }
    yard_loft(yard, points, styles, count);
}

void yard_mast(shipyard *yard, vec3s foot, float height) {
    vec3s tip = VEC3(foot.x, foot.y + height, foot.z);
    const level levels[] = {{foot.y, foot.z, 0.22f, 0.4f}, {tip.y, tip.z, 0.04f, 0.05f}};
    yard_pier(yard, foot.x, levels, 2, "--------");
    yard_beacon(yard, tip, LAMP_RED, 1);
}

void yard_dome(shipyard *yard, vec3s centre, vec3s radii, float glow) {
    mesh_builder ball = {.memory = yard->memory, .material = PAINT(0.14f, 0, 0)};
    mesh_icosphere(&ball, 2);
    for (int i = 0, count = ball.indices.count; i < count; i += 3) {
        vec3s corners[3], middle = {0};
        for (int k = 0; k < 3; k++) {
            corners[k] = ball.vertices.items[ball.indices.items[i + k]].position;
            middle = vec3_along(middle, corners[k], 1.08f / 3);
        }
        float lit = hash_unit((uint32_t)i, 0) * (1.15f - fabsf(middle.y));
        ball.material = PAINT(0.08f, 0, glow * lit * lit);
        uint32_t first = (uint32_t)ball.vertices.count;
        for (int k = 0; k < 3; k++) mesh_vertex(&ball, glms_vec3_lerp(corners[k], middle, 0.17f));
        mesh_triangle(&ball, first, first + 1, first + 2);
    }
    mesh_shade(&ball, 0);
    mesh_append(yard->forms, &ball, glms_scale(glms_translate_make(centre), radii));
}
