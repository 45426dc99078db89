// Builds the alley from repeated houses, nearest first, so that little is drawn twice.
#include "street.h"
#include "common/building.h"
#include <orrery/noise.h>

#define BAY 2.2f // Between windows, as in masonry.frag.
#define STOREY 3.1f
#define BLANK VEC4(0, 0, -1, 0.5f)
#define IRON VEC4(0.03f, 0.45f, 0, 0)
#define STONE VEC4(0.3f, 0.7f, 0, 0)
#define WOOD VEC4(0.12f, 0.6f, 0, 0)

enum { STAIRS = 26, STAIR_FOOT = -21 };
#define RISER 0.17f
#define TREAD 0.45f

static float ground_at(float z) { return RISER * clamp((STAIR_FOOT - z) / TREAD, 0, STAIRS); }

// Fittings are made on a wall at x = 0 that faces +x.
static void balcony(mesh_builder *m, float y, float z) {
    build_block(m, VEC3(0.5f, y, z), VEC3(0.5f, 0.04f, 1));
    build_rod(m, VEC3(1, y + 1, z - 1), VEC3(1, y + 1, z + 1), 0.025f);
    for (int i = -3; i <= 3; i++) {
        float along = z + (float)i / 3, end = z + copysignf(1, (float)i),
              out = 0.25f * fabsf((float)i);
        build_rod(m, VEC3(1, y, along), VEC3(1, y + 1, along), 0.014f);
        if (i) build_rod(m, VEC3(out, y, end), VEC3(out, y + 1, end), 0.014f);
    }
    for (int side = -1; side <= 1; side += 2) {
        float end = z + (float)side;
        build_rod(m, VEC3(0, y + 1, end), VEC3(1, y + 1, end), 0.025f);
        build_rod(m, VEC3(0, y - 0.8f, end), VEC3(0.9f, y, end), 0.025f);
    }
}

static void lantern(mesh_builder *m, float y, float z) {
    build_rod(m, VEC3(0, y, z), VEC3(1.5f, y, z), 0.02f);
    build_rod(m, VEC3(0, y + 0.7f, z), VEC3(1.1f, y, z), 0.013f);
    BUILD_TURNED(m, VEC3(1.35f, y, z), 6, {{0.01f, 0}}, {{0.04f, -0.15f}}, {{0.27f, -0.33f}},
                 {{0.19f, -0.35f}}, {{0.11f, -0.75f}}, {{0.01f, -0.85f}});
}

// A sill, and by chance a balcony, an open shutter or a pole.
static void dress_window(mesh_builder *m, float y, float z, float storey, float dice) {
    m->material = STONE;
    build_block(m, VEC3(0, y - 0.9f, z), VEC3(0.14f, 0.05f, 0.62f));
    m->material = IRON;
    if (dice < 0.17f) balcony(m, y - 1, z);
    if (storey > 1 && dice > 0.5f && dice < 0.62f)
        build_rod(m, VEC3(0, y, z + 0.7f), VEC3(2.4f, y + dice, z + 0.7f), 0.018f);
    m->material = WOOD;
    if (dice > 0.3f && dice < 0.45f)
        build_block(m, VEC3(0.25f, y - 0.1f, z - 0.52f), VEC3(0.25f, 0.7f, 0.02f));
}

// `side` is -1 on the left. It runs back from `near`, with so many bays each side of its middle
// one. Returns the z of its far end.
static float house(street *s, float side, float near, float bays, uint32_t id) {
    float half = (bays + 0.5f) * BAY, z = near - half, x = side * (3.8f + 0.6f * hash_unit(id, 0));
    float window = ground_at(z) + 1.6f, storeys = floorf(6 + 2.5f * hash_unit(id, 1));
    float top = window + (storeys - 0.5f) * STOREY;
    s->masonry.material = VEC4(z, window, bays, hash_unit(id, 2));
    build_block(&s->masonry, VEC3(x + side, top / 2, z), VEC3(1, top / 2, half));

    mesh_builder m = {s->masonry.memory, .material = STONE}; // A cornice, and a string course.
    build_block(&m, VEC3(0, top, z), VEC3(0.55f, 0.12f, half + 0.2f));
    build_block(&m, VEC3(0, window + 1.7f, z), VEC3(0.12f, 0.09f, half + 0.05f));
    for (uint32_t i = 0; i < (uint32_t)(storeys * (2 * bays + 1)); i++) {
        float storey = fmodf((float)i, storeys), bay = floorf((float)i / storeys) - bays;
        if (storey > 0)
            dress_window(&m, window + storey * STOREY, z + bay * BAY, storey, hash_unit(id, 9 + i));
    }
    m.material = IRON; // A drainpipe.
    build_rod(&m, VEC3(0.15f, 0, near - 0.2f), VEC3(0.15f, top, near - 0.2f), 0.05f);
    if (hash_unit(id, 3) < 0.6f) lantern(&m, window + 2.5f, z - 0.5f * BAY);
    mesh_append(&s->fittings, &m,
                mesh_placement(VEC3(x, 0, 0), GLMS_ZUP, GLMS_YUP, VEC3(-side, 1, 1)));
    return near - 2 * half;
}

// A wall with a round arch in it, which springs from y = 0 and spans x from -1 to 1 until placed.
static void arch(mesh_builder *m, mat4s placed, float top) {
    enum { STONES = 20 };
    vec3s points[STONES + 1][4];
    for (int i = 0; i <= STONES; i++) {
        float x = cosf(PI * (float)i / STONES), y = sinf(PI * (float)i / STONES);
        for (int k = 0; k < 4; k++)
            points[i][k] =
                glms_mat4_mulv3(placed, VEC3(x, k & 2 ? top : y, (k + 1) & 2 ? 0 : 1), 1);
    }
    mesh_loft_points(m, points[0], 4, STONES + 1);
}

// The right-hand row is laid so that the gap falls after its third house.
static void houses(street *s) {
    float left = 8, right = STREET_GAP.z + 2.5f + 11 * BAY;
    for (uint32_t i = 0; i < 5; i++) {
        float bays = i % 3 == 1 ? 2 : 1;
        left = house(s, -1, left, bays, 40 + i);
        if (i == 3) right -= 5;
        right = house(s, 1, right, bays, 70 + i);
    }
}

// A wall below the gap and an arch above it. Timbers across it split the shaft into rays.
static void sun_gap(street *s) {
    const vec3s gap = STREET_GAP;
    s->masonry.material = BLANK;
    mesh_box(&s->masonry, VEC3(4.3f, 0, gap.z - 2.5f), VEC3(4.7f, gap.y - 3.4f, gap.z + 2.5f));
    arch(&s->masonry,
         mesh_placement(VEC3(4.3f, gap.y + 2, gap.z), GLMS_XUP, GLMS_YUP, VEC3(2.5f, 1.9f, 0.4f)),
         5);
    s->fittings.material = WOOD;
    for (int i = 0; i < 2; i++)
        build_block(&s->fittings, VEC3(4.5f, gap.y + 1.6f + 1.2f * (float)i, gap.z),
                    VEC3(0.08f, 0.1f, 2.5f));
}

// It closes the top of the stair, and gives the shaft something dark to cross.
static void gate(mesh_builder *m) {
    m->material = BLANK;
    arch(m, mesh_placement(VEC3(1.2f, 7, -35), GLMS_ZUP, GLMS_YUP, VEC3(1.1f, 1.1f, 1)), 7);
    mesh_box(m, VEC3(-5, 0, -35), VEC3(0.1f, 16, -33.9f));
    mesh_box(m, VEC3(2.3f, 0, -35), VEC3(5, 14, -33.9f));
    mesh_box(m, VEC3(1.3f, 0, -41), VEC3(5, 12, -40)); // A house, seen through it.
}

static void paving(mesh_builder *m) {
    m->material = BLANK;
    for (int i = 0; i < STAIRS; i++) {
        float z = STAIR_FOOT - TREAD * (float)i, y = RISER * (float)i;
        mesh_box(m, VEC3(-5, y, i + 1 < STAIRS ? z - TREAD : -70), VEC3(5, y + RISER, z));
    }
    mesh_box(m, VEC3(-5, -1, STAIR_FOOT), VEC3(5, 0, 9));
}

// A sheet. `span` is where it starts on its line and its width, as shares of the line.
static void cloth(mesh_builder *m, int line, vec2s span, float drop) {
    enum { ACROSS = 9, DOWN = 6 };
    for (int i = 0; i < ACROSS * DOWN; i++) {
        int row = i / ACROSS, column = i % ACROSS;
        uint32_t at = mesh_vertex(m, VEC3(span.x + span.y * (float)column / (ACROSS - 1),
                                          drop * (float)row / (DOWN - 1), (float)line));
        if (row && column) mesh_quad(m, at, at - 1, at - 1 - ACROSS, at - ACROSS);
    }
}

static void hang_washing(mesh_builder *m, uint32_t line) {
    float along = 0.12f + 0.3f * hash_unit(line, 7);
    for (uint32_t k = 10; k < 15 && along < 0.78f; k++) {
        float width = 0.04f + 0.1f * hash_unit(line, k),
              drop = 0.4f + 1.2f * hash_unit(line, k + 9);
        m->material = VEC4(0.15f + 0.6f * hash_unit(line, k + 18), along, width, drop);
        cloth(m, (int)line, VEC2(along, width), drop);
        along += width + 0.03f * drop;
    }
}

// The first few are washing lines, evenly spaced. The rest are cables, strung anyhow.
static void lines(street *s) {
    for (uint32_t i = 0; i < 56; i++) {
        bool washing = i < 9;
        float z = washing ? -7 - 3.3f * (float)i : -2 - 36 * hash_unit(i, 1);
        float y = ground_at(z) + 5.8f + (washing ? 8.0f : 12.0f) * hash_unit(i, 2);
        vec3s askew = glms_vec3_scale(VEC3(0, hash_unit(i, 3) - 0.5f, 3 * hash_unit(i, 4) - 1.5f),
                                      washing ? 0.8f : 3);
        // Under the arch there is nothing to tie to but its sides.
        float from_gap = z + askew.z - STREET_GAP.z;
        if (y < 15 && fabsf(from_gap) < 2.6f) askew.z += copysignf(2.6f, from_gap) - from_gap;
        *LIST_PUSH(s->masonry.memory, s->wires) = (wire){
            VEC3(-4.4f, y, z), VEC3(4.4f, y + askew.y, z + askew.z),
            0.004f + 0.04f * hash_unit(i, 5), washing ? 0.007f : 0.008f + 0.012f * hash_unit(i, 6)};
        if (washing) hang_washing(&s->laundry, i);
    }
}

static void sleeve(mesh_builder *m, vec3s from, vec3s to, float radius) {
    mesh_builder ball = {m->memory, .material = m->material};
    mesh_icosphere(&ball, 2);
    vec3s along = glms_vec3_sub(to, from),
          size = VEC3(radius, radius, 0.6f * glms_vec3_norm(along));
    mesh_append(m, &ball, mesh_placement(vec3_along(from, along, 0.5f), along, GLMS_ZUP, size));
}

// The woman's materials: albedo, roughness, and whether it swings as a pail or steps as a leg.
#define DARK VEC4(0.008f, 0.9f, 0, 0)
#define PAIL VEC4(0.03f, 0.5f, 1, 0)
#define LEG VEC4(0.008f, 0.9f, 0, 1)

// It bends under its load, and tapers.
static void half_yoke(mesh_builder *m) {
    m->material = DARK;
    for (int i = 0; i < 6; i++) {
        float x = 0.12f * (float)i, next = x + 0.125f;
        build_rod(m, VEC3(x, 1.42f - 0.22f * x * x, -0.05f),
                  VEC3(next, 1.42f - 0.22f * next * next, -0.05f), 0.022f - 0.014f * x);
    }
}

static void pail(mesh_builder *m) {
    m->material = PAIL;
    build_rod(m, VEC3(0.66f, 1.33f, 0), VEC3(0.53f, 0.85f, 0), 0.007f);
    build_rod(m, VEC3(0.66f, 1.33f, 0), VEC3(0.79f, 0.85f, 0), 0.007f);
    BUILD_TURNED(m, VEC3(0.66f, 0.55f, 0), 12, {{0.1f, 0}}, {{0.145f, 0.3f}}, {{0.13f, 0.3f}},
                 {{0.12f, 0.2f}});
}

// She faces +z, and carries two pails on a yoke.
static void woman(mesh_builder *m) {
    mesh_builder half = {m->memory, .crease = 1.2f};
    half_yoke(&half);
    pail(&half);
    half.material = LEG;
    BUILD_TURNED(&half, VEC3(0.08f, 0, 0), 8, {{0.06f, 0}}, {{0.035f, 0.1f}}, {{0.055f, 0.4f}});
    mesh_append_mirrored(m, &half);

    m->material = DARK;
    m->crease = half.crease;
    // Her skirt, the shawl over it, and her headscarf.
    BUILD_TURNED(m, VEC3(0, 0, 0), 48, {{0.29f, 0.22f}}, {{0.265f, 0.5f}}, {{0.225f, 0.82f}},
                 {{0.16f, 1.02f}}, {{0.25f, 1}}, {{0.235f, 1.2f}}, {{0.2f, 1.34f}},
                 {{0.13f, 1.41f}}, {{0.065f, 1.45f}}, {{0.095f, 1.52f}}, {{0.098f, 1.58f}},
                 {{0.07f, 1.64f}}, {{0.02f, 1.665f}});
    // One hand steadies the yoke, and the other a pail.
    sleeve(m, VEC3(0.15f, 1.32f, 0), VEC3(0.34f, 1.14f, 0.06f), 0.06f);
    sleeve(m, VEC3(0.32f, 1.12f, 0.06f), VEC3(0.46f, 1.41f, 0), 0.04f);
    sleeve(m, VEC3(-0.15f, 1.32f, 0), VEC3(-0.34f, 1.09f, 0), 0.06f);
    sleeve(m, VEC3(-0.31f, 1.12f, 0), VEC3(-0.57f, 0.95f, 0.02f), 0.04f);
    sleeve(m, VEC3(-0.04f, 1.5f, 0), VEC3(-0.17f, 1.47f, -0.06f), 0.018f);
}

street street_build(arena *memory) {
    mesh_builder empty = {.memory = memory};
    street s = {.masonry = empty, .fittings = empty, .laundry = empty, .woman = empty};
    houses(&s);
    sun_gap(&s);
    gate(&s.masonry);
    paving(&s.masonry);
    lines(&s);
    woman(&s.woman);
    return s;
}
