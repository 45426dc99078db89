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

// A point of an engine: so many radii from its axis, and so many forward of its lip.
static vec3s on_engine(nozzle at, float turns, float out, float forward) {
    return vec3_along(VEC3(at.x, at.y, CAPITAL_STERN),
                      VEC3(out * cosf(TAU * turns), out * sinf(TAU * turns), forward), at.radius);
}

static void cowl(shipyard *yard, nozzle at) {
    enum { SIDES = 16, RINGS = 4 };
    const vec2s profile[RINGS] = {{{0.8f, 32}}, {{1.12f, 19}}, {{1.12f, 10.5f}}, {{0.8f, 9.5f}}};
    vec3s points[SIDES * RINGS];
    for (int i = 0; i < SIDES * RINGS; i++) {
        vec2s ring = profile[i / SIDES];
        points[i] = on_engine(at, -(float)i / SIDES, ring.x, ring.y / at.radius);
    }
    yard_loft(yard, points, "pwpppwpppwpppwpp", RINGS);
}

// A deep, dark bell that steps down, ring by glowing ring, to a small and dazzling throat.
static void bell(shipyard *yard, nozzle at) {
    enum { OUTSIDE = 4 };
    // Radii out, radii forward, and glow.
    const vec3s profile[] = {{{0.62f, 10 / at.radius, 0}},
                             {{0.84f, 0.9f, 0}},
                             {{0.98f, 0.35f, 0}},
                             {{1.02f, 0, 0}},
                             {{0.95f, 0.001f, 0}},
                             {{0.94f, 0.04f, 0}},
                             {{0.88f, 0.36f, -0.2f}},
                             {{0.82f, 0.361f, 0}},
                             {{0.81f, 0.38f, 0}},
                             {{0.72f, 0.68f, -0.8f}},
                             {{0.65f, 0.681f, 0}},
                             {{0.64f, 0.7f, -0.3f}},
                             {{0.52f, 0.98f, -3}},
                             {{0.44f, 0.94f, 0}},
                             {{0.42f, 0.96f, -4}},
                             {{0.24f, 1.15f, -12}},
                             {{0, 1.2f, -16}}};
    mesh_ring rings[COUNT_OF(profile)];
    for (int i = 0; i < COUNT_OF(profile); i++)
        rings[i] = (mesh_ring){on_engine(at, 0, 0, profile[i].y),
                               VEC2(profile[i].x * at.radius, profile[i].x * at.radius)};
    mesh_builder shell = {.memory = yard->memory, .material = PAINT(0.3f, 0, 0), .crease = 0.3f};
    mesh_loft(&shell, NULL, 32, rings, COUNT_OF(profile));
    for (int i = 0; i < shell.vertices.count; i++)
        for (int k = OUTSIDE; k < COUNT_OF(profile); k++)
            if (shell.vertices.items[i].position.z == rings[k].centre.z)
                shell.vertices.items[i].material[2] = profile[k].z;
    mesh_append(yard->forms, &shell, glms_mat4_identity());
}

// Ribs that stand dark against the bell's glow; and outside it petals, and the rams that work them.
static void engine_trim(shipyard *yard, nozzle at) {
    int ribs = at.radius > 4 ? 32 : 16;
    vec2s thin = VEC2(0.012f * at.radius, 0.035f * at.radius);
    for (int i = 0; i < ribs; i++) {
        float turns = (float)i / (float)ribs;
        yard_girder(yard, on_engine(at, turns, i % 2 ? 0.68f : 0.42f, i % 2 ? 0.68f : 0.95f),
                    on_engine(at, turns, 0.95f, 0.02f), thin, "----");
        if (i % 2) continue;
        yard_girder(yard, on_engine(at, turns, 1.06f, 10.5f / at.radius),
                    on_engine(at, turns, 1.04f, 0.3f), VEC2(thin.y, thin.y), "----");
        yard_girder(yard, on_engine(at, turns, 1.03f, 0.5f), on_engine(at, turns, 1, -0.1f),
                    VEC2(2 * thin.y, 1.5f * thin.y), "----");
    }
}

void capital_design_engines(shipyard *yard) {
    for (int i = 0; i < CAPITAL_ENGINES; i++) {
        nozzle at = capital_nozzle(i);
        cowl(yard, at);
        yard_build(yard, YARD_NOZZLES);
        bell(yard, at);
        engine_trim(yard, at);
        yard_build(yard, YARD_FRAME);
    }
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
    yard_loft(yard, points, girth > 1 ? "wpppppp" : "ggppppg", steps + 1);
}

void capital_design_ring(shipyard *yard) {
    enum { CLAMPS = 12 };
    yard_build(yard, YARD_RING);
    ring_arc(yard, 0, 1, 72, 1);
    for (int i = 0; i < CLAMPS; i++) {
        float turns = (float)i / CLAMPS;
        ring_arc(yard, turns - 0.007f, turns + 0.007f, 1, 1.4f);
        yard_beacon(yard, on_ring(turns, RING_RADIUS, 5.6f), LAMP_AMBER, 0);
        yard_beacon(yard, on_ring(turns, RING_RADIUS + 3.2f, 0), LAMP_WHITE, turns + 0.01f);
        // Six spokes, which leave the view along the avenue clear.
        if (i % 6 == 0 || i % 6 == 1 || i % 6 == 5)
            yard_girder(yard, on_ring(turns, 13, 0), on_ring(turns, RING_RADIUS, 0),
                        VEC2(0.7f, 2.2f), "pppp");
    }
}
