// The landmarks of the capital ship's city: its command tower, its skyscrapers and its domes.
#include "common/shipyard_forms.h"

// A deck that juts from the tower, with a band of lit glass round its edge.
static void gallery(shipyard *yard, level at) {
    const level below[] = {{at.y - 1.3f, at.z - 0.6f, 0.55f * at.width, 0.6f * at.length}, at};
    const level glass[] = {{at.y, at.z, at.width - 0.2f, at.length - 0.2f},
                           {at.y + 0.2f, at.z, at.width - 0.2f, at.length - 0.2f}};
    const level above[] = {{at.y + 0.2f, at.z, at.width, at.length},
                           {at.y + 0.8f, at.z, at.width - 0.1f, at.length - 0.2f},
                           {at.y + 1.3f, at.z - 0.4f, 0.7f * at.width, 0.7f * at.length}};
    yard_pier(yard, 0, below, 2, "llllllll");
    yard_pier(yard, 0, above, 3, "llllllll");
    // Rows of lamps pick out its underside.
    for (int row = 1; row <= 3; row++) {
        float out = (float)row / 4;
        int count = (int)(7 * at.width * mix(0.55f, 1, out));
        for (int i = 0; i < count; i++) {
            vec2s plan = yard_pier_outline((float)i / (float)count);
            vec3s spot =
                VEC3(plan.x * mix(below[0].width, at.width, out), mix(below[0].y, at.y, out) - 0.3f,
                     mix(below[0].z, at.z, out) + plan.y * mix(below[0].length, at.length, out));
            *LIST_PUSH(yard->memory, yard->lamps) =
                (lamp){spot, 0.06f, row == 2 ? LAMP_WHITE : LAMP_AMBER, 0};
        }
    }
    mesh_builder *frame = yard->forms;
    int first = frame->vertices.count;
    yard_pier(yard, 0, glass, 2, "--------");
    for (int i = first; i < frame->vertices.count; i++) frame->vertices.items[i].material[2] = 1.6f;
}

static void tower(shipyard *yard) {
    const level trunk[] = {{6, -69, 7.5f, 17},   {13, -70, 5.6f, 13},   {13.2f, -70, 4.8f, 11},
                           {21, -72, 3.8f, 7},   {33, -74, 2.9f, 4.4f}, {43, -75.5f, 1.9f, 3},
                           {55, -77, 0.5f, 1.2f}};
    yard_pier(yard, 0, trunk, COUNT_OF(trunk), "lllllllg");
    gallery(yard, (level){17, -68, 6.2f, 9});
    gallery(yard, (level){22, -70, 5.8f, 6.8f});
    gallery(yard, (level){28, -71, 10.5f, 5.2f});
    gallery(yard, (level){32.5f, -73, 4.6f, 5});
    yard_mast(yard, VEC3(0, 55, -77), 7);
    gallery(yard, (level){44, -75, 3.4f, 3.8f});
    yard_mast(yard, VEC3(2.6f, 45, -75), 6);
}

// A skyscraper in three stages, with a mast.
static void skyscraper(shipyard *yard, float x, float z, float top, float width) {
    float shoulder = mix(4, top, 0.62f), neck = mix(4, top, 0.86f);
    const level levels[] = {{3, z, 1.2f * width, 2 * width},
                            {shoulder, z - 0.2f, width, 1.6f * width},
                            {shoulder + 0.3f, z - 0.4f, 0.75f * width, 1.15f * width},
                            {neck, z - 0.5f, 0.68f * width, width},
                            {neck + 0.2f, z - 0.6f, 0.42f * width, 0.65f * width},
                            {top, z - 0.7f, 0.3f * width, 0.45f * width}};
    yard_pier(yard, x, levels, COUNT_OF(levels), "llllllll");
    yard_mast(yard, VEC3(x, top, z - 0.7f), 2);
    yard_mast(yard, VEC3(x + 0.6f * width, shoulder, z + width), 1.8f);
}

// The towers that wall the avenue, taller toward the stern, and the bridges between them.
static void avenue(shipyard *yard) {
    for (int i = 0; i < 7; i++) {
        float z = 36 - 12.5f * (float)i, tall = 10 + 0.9f * (float)i;
        for (int side = -1; side <= 1; side += 2) {
            float luck = hash_unit((uint32_t)(2 * i + side + 1), (uint32_t)side + 5);
            float x = (float)side * (i % 2 ? 7.5f + 4 * luck : 4.1f);
            skyscraper(yard, x, z + (i % 2 ? 5 * luck : 0), tall + 4 * luck, 0.62f + 0.45f * luck);
        }
        if (i % 2 || i > 4) continue;
        float y = 7.9f + 0.55f * (float)i;
        yard_girder(yard, VEC3(-4, y, z), VEC3(4, y, z), VEC2(0.17f, 0.3f), "l-l-");
        for (int k = -2; k <= 2; k++)
            yard_beacon(yard, VEC3(1.2f * (float)k, y - 0.25f, z), LAMP_AMBER, 0);
    }
}

// A dome on a collar, in a plaza of its own.
static void garden(shipyard *yard, float side) {
    vec3s site = VEC3(side * 7, 6.2f, 3 + 14 * side);
    *LIST_PUSH(yard->memory, yard->plazas) = VEC3(site.x, site.z, 5.5f);
    yard_build(yard, YARD_TRIM);
    const level collar[] = {{4, site.z, 3.3f, 3.6f}, {site.y + 0.4f, site.z, 2.8f, 3.1f}};
    yard_pier(yard, site.x, collar, 2, "llllllll");
    yard_dome(yard, site, VEC3(2.3f, 2, 2.3f), 2.2f);
}

void capital_design_city(shipyard *yard) {
    garden(yard, -1);
    garden(yard, 1);
    yard_build(yard, YARD_OUTBUILDINGS);
    avenue(yard);
    yard_build(yard, YARD_FRAME);
    tower(yard);
}
