// Every tower is a sheaf of fins: copies of one outline, each shorter and leaner than the last.
#include "citadel.h"
#include "common/building.h"
#include <orrery/noise.h>

// An outline is a list of levels: the inner x, the outer x, and the height.
static const vec3s HIGH_BLADE[] = {
    {{14, 250, 0}},   {{14, 140, 130}}, {{14, 118, 320}}, {{14, 80, 360}},   {{14, 76, 640}},
    {{14, 250, 840}}, {{14, 250, 905}}, {{14, 120, 925}}, {{14, 104, 1130}}, {{14, 20, 1270}}};
static const vec3s LOW_BLADE[] = {
    {{14, 200, 0}},  {{14, 120, 150}}, {{14, 100, 400}}, {{14, 150, 460}}, {{14, 150, 530}},
    {{14, 66, 550}}, {{14, 62, 730}},  {{14, 108, 790}}, {{14, 100, 950}}, {{14, 20, 1060}}};
static const vec3s GALLOWS[] = {
    {{-80, 62, 0}},   {{-42, 30, 90}},  {{-42, 26, 240}}, {{-28, 14, 258}}, {{-28, 14, 400}},
    {{-58, 30, 432}}, {{-58, 30, 545}}, {{-48, 2, 562}},  {{-46, 0, 630}},  {{-42, -30, 665}}};
static const vec3s BOOM[] = {
    {{-70, 50, 484}}, {{-100, 175, 502}}, {{-90, 190, 514}}, {{-50, 20, 522}}};
enum { LEVELS = COUNT_OF(GALLOWS) };

// One fin, from z - half to z + half, whose outer edge is a prow.
static void fin(mesh_builder *m, const vec3s *levels, int count, float z, float half) {
    vec3s points[LEVELS][6];
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 6; k++) {
            int corner = k < 3 ? k : 5 - k;
            float x = corner ? levels[i].y - (corner == 1 ? 0.7f * half : 0) : levels[i].x;
            float across = (k < 3 ? half : -half) * (corner == 2 ? 0.4f : 1);
            points[i][k] = VEC3(x, levels[i].z, z + across);
        }
    }
    mesh_loft_points(m, points[0], 6, count);
}

// Armour, galleries and masts, on the stretch of a fin that starts at `level`.
static void dress(mesh_builder *m, const vec3s *level, float z, float half, uint32_t id) {
    float rise = level[1].z - level[0].z;
    for (uint32_t k = 0; k < (uint32_t)(rise / 45); k++) {
        vec3s at = glms_vec3_lerp(level[0], level[1], hash_unit(id, k));
        float x = mix(at.x, at.y, 0.3f + 0.55f * hash_unit(id, k + 9));
        float tall = 20 + 0.3f * rise * hash_unit(id, k + 18), wide = 4 + 9 * hash_unit(id, k + 27);
        float foot = fmaxf(at.z - tall, 0), top = at.z + 0.5f * tall, face = z + copysignf(half, z);
        const vec2s plate[] = {{{x - wide, foot}},
                               {{x + wide, foot + 2 * wide}},
                               {{x + wide, top + wide}},
                               {{x - wide, top}}};
        const mesh_ring ends[] = {{VEC3(0, 0, face - 3 - (float)k), VEC2(1, 1)},
                                  {VEC3(0, 0, face + 3 + (float)k), VEC2(1, 1)}};
        m->material = VEC4(0.1f + 0.25f * hash_unit(id, k + 36), hash_unit(id, k), 0, 0);
        mesh_loft(m, plate, 4, ends, 2);
        for (int deck = 0; k == 0 && id % 3 == 0 && deck < 3; deck++)
            build_block(m, VEC3(at.y - wide, at.z + 4 * (float)deck, z),
                        VEC3(wide + 3, 0.6f, half + 2));
    }
}

static void beacon(mesh_builder *m, vec3s foot, float height) {
    BUILD_TURNED(m, foot, 4, {{2.5f, -40}}, {{1.8f, 0.4f * height}}, {{0.5f, height}});
    m->material.w = 1;
    build_block(m, VEC3(foot.x, foot.y + height, foot.z), VEC3(0.6f, 0.6f, 0.6f));
}

// So many fins on each side of the middle one.
static void blade(mesh_builder *m, const vec3s *outline, int sheaf, float half, uint32_t id) {
    for (int i = sheaf; i >= -sheaf; i--, id++) {
        float out = fabsf((float)i) / ((float)sheaf + 1), z = 1.9f * half * (float)i;
        float lean = 1 - 0.62f * out, height = 1 - out * (0.1f + 0.4f * out * hash_unit(id, 0));
        vec3s levels[LEVELS];
        for (int k = 0; k < LEVELS; k++) {
            float inner = mix(outline[k].x, 14 + 30 * out, outline[k].x > 0 ? 1 : 0.3f * out);
            levels[k] = VEC3(inner, mix(inner, outline[k].y, lean) + 6, outline[k].z * height);
        }
        // Small triangles are dear, so a slim tower is dressed only on its outermost fins.
        for (int k = 0; k + 1 < LEVELS && (sheaf > 2 || out > 0.5f); k++)
            dress(m, levels + k, z, half, 16 * id + (uint32_t)k);
        m->material = VEC4(0.12f + 0.15f * hash_unit(id, 1), hash_unit(id, 2), 0.3f, 0);
        fin(m, levels, LEVELS, z, half);
        vec3s top = levels[LEVELS - 1];
        beacon(m, VEC3(top.x + 4, top.z, z), 25 + 70 * hash_unit(id, 3));
    }
}

// A few wires between the same two places, each of its own length.
static void bundle(citadel *c, vec3s from, vec3s to, int count, float radius) {
    for (int i = 0; i < count; i++) {
        uint32_t id = (uint32_t)c->wires.count;
        from.y -= 16 * radius * hash_unit(id, 0);
        *LIST_PUSH(c->mesh.memory, c->wires) =
            (wire){from, to, 0.006f + 0.06f * powf(hash_unit(id, 1), 2),
                   radius * (0.35f + hash_unit(id, 2))};
    }
}

static mesh_builder gallows(arena *memory) {
    mesh_builder m = {.memory = memory};
    blade(&m, GALLOWS, 2, 6, 50);
    m.material = VEC4(0.2f, 0, 0.6f, 0);
    fin(&m, BOOM, COUNT_OF(BOOM), 0, 9);
    build_block(&m, VEC3(-84, 465, 0), VEC3(11, 42, 12));
    m.material = VEC4(0.08f, 0, 0, 0);
    for (int i = 0; i < 3; i++) {
        float x = 172 - 36 * (float)i;
        build_rod(&m, VEC3(10, 350 + 45 * (float)i, 0), VEC3(x - 40, 500, 0), 3.5f - (float)i);
        build_rod(&m, VEC3(-20, 635 - 20 * (float)i, 0), VEC3(x, 512, 0), 0.9f);
        build_block(&m, VEC3(x, 492, 0), VEC3(1.2f, 16, 1.2f));
        for (int k = 0; k < 3; k++)
            BUILD_TURNED(&m, VEC3(x, 477 + 3 * (float)k, 0), 7, {{3.6f, 0}}, {{1, 1.6f}});
    }
    return m;
}

// Stands a gallows on a site, with its boom toward what it is tied to.
static void erect(citadel *c, const mesh_builder *model, vec4s site, vec3s anchor) {
    vec3s across = VEC3(site.z - anchor.z, 0, anchor.x - site.x);
    mat4s placed = mesh_placement(glms_vec3(site), across, GLMS_YUP, glms_vec3_broadcast(site.w));
    mesh_append(&c->mesh, model, placed);
    bundle(c, anchor, glms_mat4_mulv3(placed, VEC3(172, 478, 0), 1), 6, 0.8f);
    anchor.y *= 0.62f;
    bundle(c, anchor, glms_mat4_mulv3(placed, VEC3(136, 478, 0), 1), 4, 0.55f);
}

static void keep(mesh_builder *m) {
    mesh_builder high = {.memory = m->memory};
    blade(&high, HIGH_BLADE, 3, 11, 10);

    mesh_append(m, &high, glms_scale_make(VEC3(-1, 1, 1)));
    blade(m, LOW_BLADE, 3, 10, 30);
    for (uint32_t i = 0; i < 12; i++) {
        // Bridges cross the slit, but for the stretch where the sun will stand.
        m->material = VEC4(0.15f, 0, 1, 0);
        build_block(m,
                    VEC3(0, (i % 2 ? 150 : 720) + 300 * hash_unit(i, 70) * (i % 2 ? 1.3f : 0.8f),
                         80 * hash_unit(i, 71) - 40),
                    VEC3(45, i % 4 ? 1.5f : 6, 5));
        // Aerials stand on the overhang, and hang from it.
        float x = -125 - 10 * (float)i, length = 15 + 60 * powf(hash_unit(i, 72), 2);
        m->material = VEC4(0.1f, 0, 0, 0);
        build_rod(m, VEC3(x, 850, 0), VEC3(x, 540 - 1.15f * x - length, 0),
                  0.6f + hash_unit(i, 73));
        if (i % 3 != 1) beacon(m, VEC3(x, 912, 0), length);
    }
}

// The barracks that crowd round the keep.
static void town(mesh_builder *m) {
    for (uint32_t i = 0; i < 180; i++) {
        float far = hash_unit(i, 50), tall = 9 + 130 * powf(hash_unit(i, 51) * (1 - far), 2);
        vec3s at = glms_vec3_scale(vec3_from_angles((float)i, 0), 150 + 520 * far);
        m->material = VEC4(0.04f + 0.1f * hash_unit(i, 52), far, 1, 0);
        build_block(m, vec3_along(at, GLMS_YUP, tall / 2),
                    VEC3(5 + 22 * hash_unit(i, 53), tall / 2, 5 + 12 * hash_unit(i, 54)));
        if (i % 5 == 0) BUILD_TURNED(m, at, 4, {{3.5f, 0}}, {{1.8f, tall + 25 + 40 * far}});
    }
}

// A line of telegraph poles, which comes in across the sand.
static void poles(citadel *c) {
    c->mesh.material = VEC4(0.02f, 0, 0, 0);
    vec3s last[4] = {0};
    for (uint32_t i = 0; i < 11; i++) {
        vec3s foot = VEC3(600 - 5 * (float)i, 0, 1400 - 24 * (float)i);
        vec3s top = VEC3(foot.x + 1.6f * hash_unit(i, 60) - 0.8f, 10, foot.z);
        build_rod(&c->mesh, foot, top, 0.13f);
        for (int k = 0; k < 4; k++) {
            vec3s bar = glms_vec3_lerp(foot, top, k < 2 ? 0.95f : 0.85f);
            vec3s tip = vec3_along(bar, VEC3(1.2f, 0.1f * (foot.x - top.x), -0.5f), k % 2 ? 1 : -1);
            vec3s pin = vec3_along(tip, GLMS_YUP, 0.25f);
            build_rod(&c->mesh, bar, tip, 0.055f);
            build_rod(&c->mesh, tip, pin, 0.045f);
            if (i && i < 7) bundle(c, last[k], pin, 1, 0.018f);
            last[k] = pin;
        }
    }
}

// A row of tank traps crosses the line of poles.
static void traps(citadel *c) {
    for (uint32_t i = 0; i < 3 * 12; i++) {
        uint32_t trap = i / 3;
        float along = (float)trap + 0.7f * hash_unit(trap, 80);
        vec3s at = VEC3(582 + 1.5f * along, 0.2f + 0.4f * hash_unit(trap, 81), 1389 - 3.4f * along);
        vec3s beam = vec3_from_angles(along + TAU * (float)i / 3, 0.4f + 0.5f * hash_unit(i, 82));
        build_rod(&c->mesh, vec3_along(at, beam, -1.3f), vec3_along(at, beam, 1.6f), 0.07f);
    }
}

citadel citadel_build(arena *memory) {
    // Where each gallows stands, and its size. Each has an outpost, farther out along its line.
    static const vec4s SITES[] = {{{-480, 0, 560, 0.85f}},
                                  {{640, 0, 250, 0.75f}},
                                  {{-760, 0, -380, 0.85f}},
                                  {{560, 0, -620, 1}}};
    citadel c = {.mesh.memory = memory};
    poles(&c);
    traps(&c);
    keep(&c.mesh);
    mesh_builder model = gallows(memory);
    for (int i = 0; i < COUNT_OF(SITES); i++) {
        vec4s site = SITES[i];
        erect(&c, &model, site, VEC3(copysignf(60, site.x), 800, 0));
        erect(&c, &model, VEC4(site.x + copysignf(800, site.x), 0, 1.2f * site.z, 0.7f),
              VEC3(site.x, 510 * site.w, site.z));
    }
    town(&c.mesh);
    return c;
}
