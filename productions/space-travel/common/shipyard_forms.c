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
    mesh_builder *forms = yard->forms;
    yard_build(yard, YARD_TRIM);
    yard_pier(yard, foot.x, levels, 2, "--------");
    yard->forms = forms;
    yard_beacon(yard, tip, LAMP_RED, 1);
}

void yard_dome(shipyard *yard, vec3s centre, vec3s radii, float glow) {
    mesh_builder ball = {.memory = yard->memory, .material = PAINT(0.14f, 0, 0)};
    mesh_builder lattice = ball, panes = ball;
    mesh_icosphere(&ball, 2);
    mesh_icosphere(&lattice, 3);
    for (int i = 0; i < lattice.indices.count; i += 3) {
        vec3s corners[3], middle = {0};
        for (int k = 0; k < 3; k++) {
            corners[k] = lattice.vertices.items[lattice.indices.items[i + k]].position;
            middle = vec3_along(middle, corners[k], 1.0f / 3);
        }
        float rise = radii.y > 0 ? middle.y : -middle.y;
        if (rise < 0) continue;
        uint32_t first = (uint32_t)panes.vertices.count;
        for (int k = 0; k < 3; k++) {
            // The light is on the floor, so it fades toward the crown.
            float lit = 1.1f - fabsf(corners[k].y);
            panes.material =
                PAINT(0.08f, 0, glow * lit * lit * lit * mix(0.7f, 1, hash_unit((uint32_t)i, 0)));
            mesh_vertex(&panes, glms_vec3_lerp(corners[k], middle, 0.16f));
        }
        mesh_triangle(&panes, first, first + 1, first + 2);
    }
    mesh_shade(&panes, 0);
    mat4s place = glms_scale(glms_translate_make(centre), glms_vec3_abs(radii));
    mesh_append(yard->forms, &ball, place);
    mesh_append(&yard->sections[YARD_TRIM].mesh, &panes, place);
}
