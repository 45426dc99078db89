// The capital ship's big forms: a spearhead split down its length by an avenue, with a keel and a
// docking bay below.
#include "common/shipyard_forms.h"

enum { HULL_SIDES = 13 };

// The hull's cross-section at `z`: half its beam, its height, its depth, and half the avenue.
typedef struct {
    float z, beam, top, belly, gap;
} station;

static const station STATIONS[] = {
    {100, 5.2f, 0.7f, 0.7f, 3.8f}, {86, 9.5f, 2.4f, 2.6f, 3},     {60, 14.5f, 4.2f, 4.8f, 2.6f},
    {54, 15.5f, 4.6f, 5.3f, 2.2f}, {40, 17.5f, 5.4f, 6.4f, 2.2f}, {31, 23.5f, 5.9f, 7.1f, 2.2f},
    {-22, 32, 8.2f, 10.5f, 2.2f},  {-29, 26, 8.4f, 10.8f, 2.2f},  {-47, 26, 8.8f, 11, 2.2f},
    {-57, 37, 9, 11, 2.2f},        {-86, 45, 9, 10, 2.2f},        {-91, 31, 8.6f, 9.5f, 2.2f},
};

// The half of the hull on one `side`, -1 or 1: round from the avenue, over the city, down the
// armour to the trench in the flank, and back under the belly.
static void half_hull(shipyard *yard, float side) {
    static const vec2s SECTION[HULL_SIDES] = {
        {{0, 0.8f}},     {{0.5f, 0.8f}},   {{0.53f, 1}},      {{0.6f, 1}},       {{1, 0.2f}},
        {{0.99f, 0.1f}}, {{0.94f, 0.09f}}, {{0.94f, -0.12f}}, {{0.98f, -0.14f}}, {{0.64f, -0.76f}},
        {{0.36f, -1}},   {{0.3f, -0.78f}}, {{0, -0.78f}}};
    vec3s points[COUNT_OF(STATIONS) * HULL_SIDES];
    for (int i = 0; i < COUNT_OF(points); i++) {
        station at = STATIONS[i / HULL_SIDES];
        vec2s corner = SECTION[i % HULL_SIDES];
        points[i] = VEC3(side * mix(at.gap, at.beam, corner.x),
                         corner.y * (corner.y > 0 ? at.top : at.belly), at.z);
    }
    yard_loft(yard, points, "c-aa--l-aalwl", COUNT_OF(STATIONS));

    // Running lights chase along the flank: green to starboard and red to port.
    for (int i = 4; i + HULL_SIDES < COUNT_OF(points); i += HULL_SIDES) {
        vec3s from = points[i], to = points[i + HULL_SIDES];
        yard_beacon(yard, vec3_along(from, VEC3(side, 0, 0), 0.4f),
                    side > 0 ? LAMP_RED : LAMP_GREEN, 0);
        int count = (int)(glms_vec3_distance(from, to) / 4);
        for (int k = 1; k < count; k++) {
            vec3s at = glms_vec3_lerp(from, to, (float)k / (float)count);
            yard_beacon(yard, vec3_along(at, VEC3(side, 0, 0), 0.3f), LAMP_WHITE,
                        (101 - at.z) / 200);
        }
    }
}

// A pair of lamps that lean out over the avenue.
static void street_lamps(shipyard *yard, float y, float z) {
    for (int side = -1; side <= 1; side += 2) {
        vec3s head = VEC3(1.65f * (float)side, y, z);
        yard_girder(yard, VEC3(2.25f * (float)side, y - 0.7f, z), head, VEC2(0.02f, 0.035f),
                    "----");
        *LIST_PUSH(yard->memory, yard->lamps) = (lamp){head, 0.095f, LAMP_AMBER, 0};
    }
}

// The gun that the ship is built round. It is the floor of the avenue, which bridges cross.
static void spine(shipyard *yard) {
    const station ends[] = {
        {66, 1, 0.6f, 0.8f, 0}, {58, 2.7f, 2.2f, 3, 0}, {-90, 2.7f, 6.2f, 7.6f, 0}};
    vec3s points[4 * COUNT_OF(ends)];
    for (int i = 0; i < COUNT_OF(points); i++) {
        station at = ends[i / 4];
        points[i] = VEC3((i + 1) & 2 ? at.beam : -at.beam, i & 2 ? at.top : -at.belly, at.z);
    }
    yard_loft(yard, points, "w-p-", COUNT_OF(ends));

    // Its coils, which show as rungs of light along the avenue and the belly.
    yard_build(yard, YARD_TRIM);
    for (int i = 0; i < 116; i++) {
        float z = 56 - 1.2f * (float)i, along = (58 - z) / 148;
        float top = mix(2.2f, 6.2f, along), belly = mix(3, 7.6f, along);
        yard->forms->material = PAINT(0.1f, 0, -2.5f);
        mesh_box(yard->forms, VEC3(-0.5f, -belly - 0.14f, z - 0.07f), VEC3(0.5f, top + 0.14f, z));
        if (i % 2 == 0 && z > -54) street_lamps(yard, top + 1.6f, z);
        if (i % 8 != 4) continue;
        yard_girder(yard, VEC3(-2.5f, top + 0.7f, z), VEC3(2.5f, top + 0.7f, z), VEC2(0.08f, 0.25f),
                    "----");
    }
    for (int i = 0; i < 4; i++) { // Conduits, two to a side.
        float x = (i % 2 ? -1.0f : 1.0f) * (i < 2 ? 1.1f : 1.45f), radius = i < 2 ? 0.09f : 0.14f;
        const mesh_ring run[] = {{{{x, 2.7f, 56}}, {{radius, radius}}},
                                 {{{x, 5.7f, -56}}, {{radius, radius}}}};
        yard->forms->material = PAINT(0.45f, 0, 0);
        mesh_loft(yard->forms, NULL, 8, run, COUNT_OF(run));
    }
    yard_build(yard, YARD_FRAME);
    for (int i = 0; i < 4; i++) {
        float z = 70 + 6 * (float)i;
        yard_girder(yard, VEC3(-3.4f, 0, z), VEC3(3.4f, 0, z), VEC2(0.3f, 0.5f), "llll");
    }
    yard_beacon(yard, VEC3(0, 0, 66.5f), VEC3(1, 4, 9), 0);
}

// A skiff that hangs in the docking bay, under a row of lamps.
static void berth(shipyard *yard, vec3s at) {
    mesh_builder craft = {.memory = yard->memory};
    capital_design_skiff(&craft);
    yard_build(yard, YARD_TRIM);
    mesh_append(yard->forms, &craft,
                mesh_placement(at, VEC3(-at.x, 0, 0), VEC3(0, 1, 0), glms_vec3_broadcast(1.5f)));
    yard->forms->material = PAINT(0.1f, 0, 0);
    mesh_box(yard->forms, glms_vec3_add(at, VEC3(-0.1f, 0, -0.06f)),
             glms_vec3_add(at, VEC3(0.1f, 2, 0.06f)));
    for (int i = -2; i <= 2; i++) {
        vec3s spot = VEC3(1.45f * at.x, at.y, at.z + 0.5f * (float)i);
        *LIST_PUSH(yard->memory, yard->lamps) = (lamp){spot, 0.09f, LAMP_AMBER, 0};
    }
    yard_build(yard, YARD_OUTBUILDINGS);
}

// A hangar slung under the belly: a walled hall, open below, with gantries dark against its light.
static void docking_bay(shipyard *yard) {
    enum { RIBS = 7 };
    const float HALF_WIDTH = 5.5f, ROOF = -8.9f, FLOOR = -12, AFT = -6, PITCH = 3.4f;
    const float FORE = AFT + PITCH * (RIBS - 1), MIDDLE = 0.5f * (AFT + FORE), WALL = -9.4f;
    yard_girder(yard, VEC3(-HALF_WIDTH, -7.2f, MIDDLE), VEC3(HALF_WIDTH, -7.2f, MIDDLE),
                VEC2(0.8f, 11), "wwww");
    yard_girder(yard, VEC3(-HALF_WIDTH, WALL, FORE), VEC3(HALF_WIDTH, WALL, FORE), VEC2(2, 0.4f),
                "llll");
    for (int side = -1; side <= 1; side += 2) {
        float x = HALF_WIDTH * (float)side;
        yard_girder(yard, VEC3(1.1f * x, -6, MIDDLE), VEC3(x, FLOOR + 0.5f, MIDDLE),
                    VEC2(0.3f, 10.4f), "llll");
        for (int i = 0; i < RIBS; i++) {
            float z = AFT + PITCH * (float)i;
            yard_girder(yard, VEC3(1.2f * x, -7, z), VEC3(x, FLOOR, z), VEC2(0.7f, 0.3f), "pppp");
            yard_girder(yard, VEC3(x, -11, z), VEC3(0.35f * x, ROOF - 0.6f, z), VEC2(0.12f, 0.16f),
                        "----");
            yard_beacon(yard, VEC3(x, FLOOR - 0.3f, z), LAMP_AMBER, 1 - 0.03f * (float)i);
            yard_beacon(yard, VEC3(0.35f * x, ROOF - 0.8f, z), LAMP_WHITE, 0);
            if (i < RIBS - 1) berth(yard, VEC3(0.6f * x, ROOF - 0.9f, z + 0.5f * PITCH));
        }
    }
}

static void outworks(shipyard *yard, float side) {
    const level buttress[] = {{7, -69, 2.2f, 9}, {16, -73, 1.4f, 5}, {24, -78, 0.4f, 1.8f}};
    yard_pier(yard, 9.5f * side, buttress, 3, "lalllala");
    yard_mast(yard, VEC3(9.5f * side, 28.6f, -72), 4);
    const level fin[] = {
        {-9, -88, 0.25f, 2.5f}, {-1.5f, -79, 1.2f, 12}, {2, -79, 1.2f, 12}, {13, -90, 0.25f, 2.5f}};
    yard_pier(yard, 43.5f * side, fin, 4, "aa---aa-");
    yard_mast(yard, VEC3(43.5f * side, 13, -90), 3);

    // Gondolas under the belly.
    for (int i = 0; i < 2; i++) {
        float z = 46 - 17 * (float)i, y = -4.8f - 1.2f * (float)i;
        const level levels[] = {
            {y, z, 1.3f, 6}, {y - 3, z - 1.5f, 0.9f, 3.6f}, {y - 4, z - 2, 0.4f, 2}};
        yard_pier(yard, side * (4 + 1.2f * (float)i), levels, 3, "llllllll");
        yard_mast(yard, VEC3(side * (4 + 1.2f * (float)i), y - 4, z - 2), -2.2f);
    }
}

void capital_design_hull(shipyard *yard) {
    capital_design_city(yard);
    for (int side = -1; side <= 1; side += 2) {
        half_hull(yard, (float)side);
        outworks(yard, (float)side);
    }
    spine(yard);

    const level keel[] = {
        {-7, -62, 3.6f, 22}, {-16, -67, 2.4f, 13}, {-31, -76, 1, 6}, {-38, -81, 0.4f, 3}};
    yard_pier(yard, 0, keel, COUNT_OF(keel), "wpplppwp");
    yard_mast(yard, VEC3(0, -38, -81), -6);
    yard_build(yard, YARD_OUTBUILDINGS);
    yard_dome(yard, VEC3(0, -9, -28), VEC3(6, -4.6f, 7.5f), -4); // The reactor.
    docking_bay(yard);
    yard_build(yard, YARD_FRAME);
}

void capital_design_skiff(mesh_builder *skiff) {
    const mesh_ring body[] = {{{{0, 0, -0.4f}}, {{0.09f, 0.06f}}},
                              {{{0, 0.02f, -0.1f}}, {{0.12f, 0.09f}}},
                              {{{0, 0, 0.6f}}, {{0.02f, 0.01f}}}};
    const vec2s span[] = {{{0, 0.03f}}, {{0.5f, -0.1f}}, {{0, -0.02f}}, {{-0.5f, -0.1f}}};
    const mesh_ring wing[] = {{{{0, 0, -0.42f}}, {{1, 1}}},
                              {{{0, 0, -0.28f}}, {{1, 1}}},
                              {{{0, 0, 0.15f}}, {{0.15f, 0.5f}}}};
    skiff->material = PAINT(0.49f, 0, 0);
    mesh_loft(skiff, NULL, 6, body, COUNT_OF(body));
    mesh_loft(skiff, span, COUNT_OF(span), wing, COUNT_OF(wing));
}
