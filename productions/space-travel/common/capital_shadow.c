// The sun's view of the capital ship. Every ship faces the same way, so one map tells where each
// shades itself and, moved from one ship to another, where they shade each other.
#include "common/capital_state.h"

void capital_map_depth(const capital *design, const scene_frame *f, mat4s to_map, gfx_texture map,
                       bool with_ring) {
    gfx_clear(f->gfx, map);
    for (int i = 0; i < design->section_count; i++) {
        if (design->sections[i].aspect == ASPECT_RING && !with_ring) continue;
        mat4s placed = glms_translate(to_map, design->sections[i].centre);
        scene_pass(f, &(gfx_pass_desc){.program = design->depth,
                                       .inputs = GFX_INPUTS(gfx_mat4("to_map", placed)),
                                       .depth = map,
                                       .mesh = design->models[i].levels[0]});
    }
}

capital_shadows capital_shade(const capital *design, const scene_frame *f, vec3s sun, float texel,
                              float softness) {
    const float MARGIN = 3; // Room for the dressing, and then an empty edge to clamp to.
    mat4s to_sun =
        glms_mat4_transpose(mesh_placement(VEC3(0, 0, 0), sun, VEC3(0, 1, 0), VEC3(1, 1, 1)));
    vec3s low = {0}, high = {0};
    for (int i = 0; i < design->outline.count; i++) {
        vec3s seen = glms_mat4_mulv3(to_sun, design->outline.items[i], 1);
        low = glms_vec3_minv(low, glms_vec3_subs(seen, MARGIN));
        high = glms_vec3_maxv(high, glms_vec3_adds(seen, MARGIN));
    }
    vec2s span = VEC2(high.x - low.x, high.y - low.y);
    float radius = fmaxf(softness, 0.75f * texel);
    capital_shadows shadows = {
        .map = gfx_texture_create(f->gfx,
                                  &(gfx_texture_desc){"ship shadows", (int)(span.x / texel),
                                                      (int)(span.y / texel), .format = GFX_SHADOW}),
        .to_map = glms_mat4_mul(glms_ortho(low.x, high.x, low.y, high.y, -high.z, -low.z), to_sun),
        .filter = VEC3(radius / span.x, radius / span.y, radius)};
    capital_map_depth(design, f, shadows.to_map, shadows.map, true);
    return shadows;
}

float capital_sunward_of(const capital_shadows *shadows, const flotilla *all, int ship) {
    enum { FULL = 0x100000 }; // Six digits are all that a float holds.
    int digits = 0;
    for (int i = 0; i < all->ships.count && digits < FULL; i++) {
        vec3s apart = glms_vec3_sub(all->ships.items[i].position, all->ships.items[ship].position);
        apart = glms_mat4_mulv3(shadows->to_map, apart, 0); // The map's box is 2 each way.
        if (i != ship && fabsf(apart.x) < 2 && fabsf(apart.y) < 2 && apart.z < 2)
            digits = 16 * digits + i + 1;
    }
    return (float)digits;
}
