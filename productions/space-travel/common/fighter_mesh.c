// The fighter's shape. The left half is built and mirrored. fighter_shape.glsl repeats the few
// measurements that the paint and the lights depend on.
#include "common/fighter.h"

#include <orrery/noise.h>

// A vertex's material is its finish, as fighter.glsl numbers them.
typedef enum { PAINT, METAL, CARBON, GLASS, FIRE } finish;

#define ENGINE_X 0.74f
#define NOZZLE_Z (-2.15f)
#define ROUNDED 0.7f // A crease that smooths a tube of ten sides or more, and keeps its steps.

static void use(mesh_builder *mesh, finish surface, float crease) {
    mesh->material = VEC4((float)surface, 0, 0, 0);
    mesh->crease = crease;
}

// A shape turned about a line along z through (x, y). Each point of `profile` is a z and a radius.
static void turned(mesh_builder *mesh, float x, float y, int sides, const vec2s *profile,
                   int count) {
    mesh_ring *rings = ARENA_NEW(mesh->memory, mesh_ring, count);
    for (int i = 0; i < count; i++)
        rings[i] = (mesh_ring){VEC3(x, y, profile[i].x), VEC2(profile[i].y, profile[i].y)};
    mesh_loft(mesh, NULL, sides, rings, count);
}

static void pipe(mesh_builder *mesh, float x, float y, float from, float to, float radius) {
    turned(mesh, x, y, 6, (vec2s[]){VEC2(from, radius), VEC2(to, radius)}, 2);
}

// Where a wing or fin passes: its place in x and y, its two edges in z, and half its thickness.
typedef struct {
    float x, y, leading, trailing, thickness;
} rib;

static void aerofoil(mesh_builder *mesh, const rib *ribs, int count) {
    static const vec2s section[] = {{{0, 0}},    {{0.08f, 0.6f}}, {{0.3f, 1}},    {{0.72f, 0.8f}},
                                    {{1, 0.1f}}, {{0.7f, -0.7f}}, {{0.2f, -0.7f}}};
    enum { SIDES = COUNT_OF(section) };
    vec2s span =
        glms_vec2_normalize(VEC2(ribs[count - 1].x - ribs[0].x, ribs[count - 1].y - ribs[0].y));
    vec3s *points = ARENA_NEW(mesh->memory, vec3s, SIDES * count);
    for (int i = 0; i < SIDES * count; i++) {
        const rib *at = &ribs[i / SIDES];
        float rise = section[i % SIDES].y * at->thickness;
        points[i] = VEC3(at->x - span.y * rise, at->y + span.x * rise,
                         mix(at->leading, at->trailing, section[i % SIDES].x));
    }
    mesh_loft_points(mesh, points, SIDES, count);
}

static void build_fuselage(mesh_builder *ship) {
    static const vec2s chined[] = {
        {{0.36f, 1}},       {{0.72f, 0.62f}}, {{1, 0}},  {{0.8f, -0.5f}},   {{0.35f, -0.85f}},
        {{-0.35f, -0.85f}}, {{-0.8f, -0.5f}}, {{-1, 0}}, {{-0.72f, 0.62f}}, {{-0.36f, 1}}};
    static const mesh_ring body[] = {
        {{{0, -0.12f, 2.9f}}, {{0.05f, 0.01f}}}, {{{0, -0.09f, 2.55f}}, {{0.17f, 0.08f}}},
        {{{0, -0.04f, 1.8f}}, {{0.3f, 0.18f}}},  {{{0, 0, 1}}, {{0.4f, 0.25f}}},
        {{{0, 0, 0.2f}}, {{0.56f, 0.29f}}},      {{{0, 0, -0.7f}}, {{0.58f, 0.24f}}},
        {{{0, 0, -1.55f}}, {{0.42f, 0.16f}}},    {{{0, 0.03f, -2.2f}}, {{0.13f, 0.05f}}}};
    static const mesh_ring spine[] = {{{{0, 0.22f, 0.42f}}, {{0.29f, 0.29f}}},
                                      {{{0, 0.21f, -0.1f}}, {{0.27f, 0.28f}}},
                                      {{{0, 0.17f, -0.9f}}, {{0.19f, 0.19f}}},
                                      {{{0, 0.08f, -1.9f}}, {{0.08f, 0.08f}}}};
    use(ship, PAINT, 0.3f);
    mesh_loft(ship, chined, COUNT_OF(chined), body, COUNT_OF(body));
    mesh_loft(ship, chined, COUNT_OF(chined), spine, COUNT_OF(spine));
    use(ship, CARBON, 0);
    aerofoil(ship, (rib[]){{0, 0.44f, -0.1f, -0.3f, 0.012f}, {0, 0.68f, -0.33f, -0.4f, 0.006f}}, 2);
}

// `along` runs from 0 at the windscreen's foot to 1 where the canopy meets the spine.
static mesh_ring canopy_ring(float along, float proud) {
    float swell = sinf(1.9f * powf(along, 0.75f));
    return (mesh_ring){VEC3(0, 0.12f + 0.1f * along, mix(1.85f, 0.4f, along)),
                       VEC2(0.25f * swell + proud, 0.3f * swell + proud)};
}

static void build_canopy(mesh_builder *ship, int sides) {
    enum { RINGS = 12 };
    mesh_ring glass[RINGS];
    for (int i = 0; i < RINGS; i++) glass[i] = canopy_ring((float)i / (RINGS - 1), 0);
    use(ship, GLASS, ROUNDED);
    mesh_loft(ship, NULL, sides, glass, RINGS);
    use(ship, CARBON, ROUNDED);
    for (int i = 0; i < 2; i++) {
        float at = i ? 0.95f : 0.36f;
        mesh_loft(ship, NULL, sides,
                  (mesh_ring[]){canopy_ring(at, 0.012f), canopy_ring(at + 0.035f, 0.012f)}, 2);
    }
}

// Petals round the nozzle, each with its actuator.
static void build_petals(mesh_builder *half) {
    enum { PETALS = 12 };
    mesh_builder petal = {.memory = half->memory};
    use(&petal, METAL, 0);
    mesh_loft(&petal, (vec2s[]){{{-1, -1}}, {{1, -1}}, {{0.7f, 1}}, {{-0.7f, 1}}}, 4,
              (mesh_ring[]){{VEC3(0, 0.34f, -1.78f), VEC2(0.075f, 0.014f)},
                            {VEC3(0, 0.32f, -1.94f), VEC2(0.07f, 0.014f)},
                            {VEC3(0, 0.255f, NOZZLE_Z - 0.04f), VEC2(0.04f, 0.008f)}},
              3);
    mesh_box(&petal, VEC3(-0.018f, 0.29f, -1.8f), VEC3(0.018f, 0.335f, -1.4f));
    for (int i = 0; i < PETALS; i++)
        mesh_append(
            half, &petal,
            glms_rotate_z(glms_translate_make(VEC3(ENGINE_X, 0, 0)), TAU * (float)i / PETALS));
}

static void build_engine(mesh_builder *half, int sides) {
    static const vec2s cowl[] = {{{0.2f, 0.24f}},   {{0.5f, 0.26f}},  {{0.48f, 0.29f}},
                                 {{0.1f, 0.345f}},  {{-0.5f, 0.37f}}, {{-1.1f, 0.37f}},
                                 {{-1.45f, 0.345f}}};
    static const vec2s nozzle[] = {{{-1.4f, 0.29f}},   {{-1.66f, 0.29f}}, {{-1.66f, 0.335f}},
                                   {{-1.76f, 0.335f}}, {{-2.1f, 0.25f}},  {{-2.1f, 0.24f}},
                                   {{-1.8f, 0.22f}}};
    use(half, PAINT, ROUNDED);
    turned(half, ENGINE_X, 0, sides, cowl, COUNT_OF(cowl));
    use(half, CARBON, ROUNDED);
    turned(half, ENGINE_X, 0, sides, (vec2s[]){{{0.62f, 0}}, {{0.3f, 0.13f}}, {{0.29f, 0.25f}}}, 3);
    use(half, METAL, ROUNDED);
    turned(half, ENGINE_X, 0, sides, nozzle, COUNT_OF(nozzle));
    use(half, FIRE, ROUNDED);
    turned(half, ENGINE_X, 0, sides, (vec2s[]){{{-1.8f, 0.23f}}, {{-1.9f, 0.228f}}}, 2);
}

// A gull wing, swept forward beyond its knee, and the fins round it.
static void build_wings(mesh_builder *half) {
    static const rib wing[] = {{0.95f, 0.02f, 0.15f, -1.4f, 0.11f},
                               {1.55f, 0.2f, -0.4f, -1.55f, 0.075f},
                               {2.62f, -0.24f, 0.55f, -0.05f, 0.035f}};
    static const rib tail[] = {{0.8f, 0.3f, -0.55f, -1.45f, 0.045f},
                               {0.9f, 0.52f, -1, -1.6f, 0.035f},
                               {1.14f, 1.05f, -1.62f, -2, 0.016f}};
    static const rib canard[] = {{0.25f, -0.03f, 1.75f, 1.05f, 0.03f},
                                 {0.92f, 0.04f, 1.1f, 0.88f, 0.012f}};
    static const rib keel[] = {{0.85f, -0.3f, -0.6f, -1.4f, 0.03f},
                               {1, -0.62f, -1.3f, -1.6f, 0.012f}};
    static const rib winglet[] = {{2.63f, -0.24f, 0.45f, -0.25f, 0.025f},
                                  {2.78f, -0.62f, -0.2f, -0.5f, 0.01f}};
    use(half, PAINT, 0.25f);
    aerofoil(half, wing, COUNT_OF(wing));
    aerofoil(half, tail, COUNT_OF(tail));
    aerofoil(half, canard, COUNT_OF(canard));
    aerofoil(half, keel, COUNT_OF(keel));
    aerofoil(half, winglet, COUNT_OF(winglet));
}

// A pod in the wing's knee, a lance at its tip, and an aerial on the tail.
static void build_stores(mesh_builder *half, int sides) {
    const vec2s knee = VEC2(1.55f, 0.2f), tip = VEC2(2.62f, -0.24f);
    static const vec2s exhaust[] = {{{-1.7f, 0.05f}}, {{-1.84f, 0.075f}}, {{-1.72f, 0.03f}}};
    static const vec2s pod[] = {
        {{0.1f, 0}}, {{-0.15f, 0.075f}}, {{-0.5f, 0.115f}}, {{-1.4f, 0.115f}}, {{-1.7f, 0.085f}}};
    static const vec2s gun[] = {
        {{-0.45f, 0.03f}}, {{-0.25f, 0.07f}}, {{0.6f, 0.07f}}, {{0.8f, 0.04f}}};
    use(half, PAINT, ROUNDED);
    turned(half, knee.x, knee.y, sides, pod, COUNT_OF(pod));
    turned(half, tip.x, tip.y, sides, gun, COUNT_OF(gun));
    use(half, METAL, ROUNDED);
    turned(half, knee.x, knee.y, sides, exhaust, COUNT_OF(exhaust));
    pipe(half, tip.x, tip.y, 0.8f, 1.75f, 0.02f);
    pipe(half, tip.x, tip.y, 1.45f, 1.65f, 0.034f);
    use(half, CARBON, ROUNDED);
    pipe(half, 1.14f, 1.05f, -1.5f, -2.08f, 0.025f);
}

// Bare machinery in the trough between the spine and an engine.
static void build_machinery(mesh_builder *half) {
    use(half, METAL, ROUNDED);
    pipe(half, 0.4f, 0.23f, -0.1f, -1.5f, 0.026f);
    pipe(half, 0.3f, 0.19f, -0.6f, -1.75f, 0.035f);
    uint32_t seed = 5;
    for (int i = 0; i < 14; i++) {
        float x = random_between(&seed, 0.2f, 0.4f), z = -0.2f - 0.1f * (float)i;
        float top = random_between(&seed, 0.31f, 0.37f) + 0.1f * z;
        use(half, i % 3 ? CARBON : METAL, 0);
        mesh_box(half, VEC3(x, 0, z), VEC3(x + 0.1f, top, z + random_between(&seed, 0.03f, 0.12f)));
    }
    use(half, CARBON, 0);
    for (int i = 0; i < 6; i++) {
        float z = -0.42f + 0.065f * (float)i;
        mesh_box(half, VEC3(ENGINE_X - 0.11f, 0.3f, z),
                 VEC3(ENGINE_X + 0.11f, 0.385f + 0.04f * (-0.42f - z), z + 0.03f));
    }
}

void fighter_build_hull(mesh_builder *ship, bool detailed) {
    mesh_builder half = {.memory = ship->memory};
    int sides = detailed ? 24 : 10;
    build_engine(&half, sides);
    build_wings(&half);
    build_stores(&half, sides / 2);
    if (detailed) {
        build_petals(&half);
        build_machinery(&half);
    }
    build_fuselage(ship);
    build_canopy(ship, sides);
    mesh_append_mirrored(ship, &half);
}

// Only a bound, within which fighter_plume.frag gathers the light.
void fighter_build_plumes(mesh_builder *plumes) {
    mesh_builder one = {.memory = plumes->memory};
    turned(&one, ENGINE_X, 0, 10, (vec2s[]){{{NOZZLE_Z + 0.05f, 0.32f}}, {{NOZZLE_Z - 4, 0.32f}}},
           2);
    mesh_append_mirrored(plumes, &one);
}
