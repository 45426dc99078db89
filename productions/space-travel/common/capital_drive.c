// What moves the capital ship: seven engines, and the ring round its waist by which it jumps.
#include "common/shipyard.h"

#define RING_Z (-38.0f)
#define RING_RADIUS 38.0f

nozzle capital_nozzle(int index) {
    static const nozzle PORT[] = {{0, 0, 7}, {13.6f, 1.5f, 5}, {24, 0, 3.7f}, {8.6f, -8.6f, 3.2f}};
    nozzle engine = PORT[(index + 1) / 2];
    if (index % 2) engine.x = -engine.x;
    return engine;
}

// A cowl of armour, and inside it a bell that grows brighter toward its throat.
static void engine(shipyard *yard, nozzle at) {
    enum { SIDES = 16, RINGS = 4 };
    const vec2s cowl[RINGS] = {{{0.8f, 28}}, {{1.12f, 15}}, {{1.12f, 7.5f}}, {{0.8f, 7}}};
    vec3s points[SIDES * RINGS];
    for (int i = 0; i < SIDES * RINGS; i++) {
        vec3s out = vec3_from_angles(TAU * (float)i / SIDES, 0);
        float radius = at.radius * cowl[i / SIDES].x;
        points[i] =
            VEC3(at.x + radius * out.x, at.y + radius * out.z, CAPITAL_STERN + cowl[i / SIDES].y);
    }
    yard_loft(yard, points, "pwpppwpppwpppwpp", RINGS);

    // Radius, distance from the lip, and glow.
    const vec3s bell[] = {{{0.7f, 7.5f, 0}},      {{0.92f, 4, 0}},        {{1, 0, 0}},
                          {{0.93f, 0.01f, 0}},    {{0.9f, 0.5f, -0.02f}}, {{0.78f, 2, -0.25f}},
                          {{0.62f, 3.2f, -2}},    {{0.58f, 2.4f, 0}},     {{0.52f, 2.5f, -0.1f}},
                          {{0.42f, 3.6f, -0.7f}}, {{0.3f, 3.9f, -3}},     {{0.2f, 4.1f, -16}},
                          {{0, 4.2f, -16}}};
    mesh_ring rings[COUNT_OF(bell)];
    for (int i = 0; i < COUNT_OF(bell); i++)
        rings[i] = (mesh_ring){VEC3(at.x, at.y, CAPITAL_STERN + bell[i].y),
                               VEC2(bell[i].x * at.radius, bell[i].x * at.radius)};
    mesh_builder shell = {.memory = yard->memory, .material = PAINT(0.2f, 0, 0), .crease = 0.35f};
    mesh_loft(&shell, NULL, 24, rings, COUNT_OF(bell));
    for (int i = 0; i < shell.vertices.count; i++)
        for (int k = 4; k < COUNT_OF(bell); k++)
            if (shell.vertices.items[i].position.z == rings[k].centre.z)
                shell.vertices.items[i].material[2] = bell[k].z;
    mesh_append(yard->forms, &shell, glms_mat4_identity());

    // Vanes, which stand dark against the glow and splay out past the lip.
    yard_build(yard, YARD_TRIM);
    for (int i = 0; i < SIDES; i++) {
        float angle = TAU * (float)i / SIDES;
        vec3s out = VEC3(at.radius * cosf(angle), at.radius * sinf(angle), 0);
        yard_girder(yard, vec3_along(VEC3(at.x, at.y, CAPITAL_STERN + 2.6f), out, 0.56f),
                    vec3_along(VEC3(at.x, at.y, CAPITAL_STERN - 0.1f), out, 1.02f),
                    VEC2(0.022f * at.radius, 0.06f * at.radius), "----");
    }
    yard_build(yard, YARD_FRAME);
}

void capital_design_engines(shipyard *yard) {
    for (int i = 0; i < CAPITAL_ENGINES; i++) engine(yard, capital_nozzle(i));
}

static vec3s on_ring(float turns, float radius, float z) {
    return VEC3(radius * cosf(TAU * turns), radius * sinf(TAU * turns), RING_Z + z);
}

// A stretch of the ring, with its section scaled by `girth`.
static void ring_arc(shipyard *yard, float from, float to, int steps, float girth) {
    enum { SIDES = 7, MOST_STEPS = 72 };
    static const vec2s SECTION[SIDES] = {{{-1.6f, -1}},  {{-1.6f, 1}}, {{-1.1f, 3}},
                                         {{0.6f, 3.4f}}, {{1.6f, 0}},  {{0.6f, -3.4f}},
                                         {{-1.1f, -3}}};
    vec3s points[SIDES * (MOST_STEPS + 1)];
    for (int i = 0; i < SIDES * (steps + 1); i++) {
        int step = i / SIDES;
        vec2s corner = glms_vec2_scale(SECTION[i % SIDES], girth);
        points[i] =
            on_ring(mix(from, to, (float)step / (float)steps), RING_RADIUS + corner.x, corner.y);
    }
    yard_loft(yard, points, girth > 1 ? "wpppppp" : "gglpplg", steps + 1);
}

void capital_design_ring(shipyard *yard) {
    enum { CLAMPS = 12 };
    ring_arc(yard, 0, 1, 72, 1);
    for (int i = 0; i < CLAMPS; i++) {
        float turns = (float)i / CLAMPS;
        ring_arc(yard, turns - 0.007f, turns + 0.007f, 1, 1.4f);
        yard_beacon(yard, on_ring(turns, RING_RADIUS, 5.6f), LAMP_AMBER, 0);
        yard_beacon(yard, on_ring(turns, RING_RADIUS + 3.2f, 0), LAMP_WHITE, turns + 0.01f);
        // Six spokes, which leave the view along the avenue clear.
        if (i % 6 == 0 || i % 6 == 1 || i % 6 == 5)
            yard_girder(yard, on_ring(turns, 18, 0), on_ring(turns, RING_RADIUS, 0),
                        VEC2(0.7f, 2.2f), "lala");
    }
}
