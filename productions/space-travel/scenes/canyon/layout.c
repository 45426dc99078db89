// A sunlit wall on one side, towers and gaps on the other, an arch, and a lake of monuments.
#include "layout.h"

#include <orrery/noise.h>

const float FORM_RADII[FORMS] = {125, 110, 95, 46, 34, 17, 12, 52};

typedef struct {
    int form;
    float z;
    float gap;  // From the valley's middle to its cliff. Negative is away from the sun.
    float sunk; // A form sunk into the floor loses its talus, and rises sheer.
    float scale;
} site;

// The sun's side is low or breached, to let the light in.
static const site SITES[] = {{MESA + 1, -90, 70, 50, 1},       {MESA, 110, 75, 46, 1},
                             {MESA + 2, 300, 82, 0, 1},        {SPIRE + 1, 270, -42, 20, 0.7f},
                             {BUTTE + 1, 480, 84, 0, 0.9f},    {SPIRE, 650, 62, 8, 0.8f},
                             {SPIRE + 1, 672, 74, 8, 0.6f},    {SPIRE + 1, 790, 66, 6, 0.85f},
                             {BUTTE, 800, 250, 0, 1.1f},       {SPIRE, 900, 135, 0, 1.1f},
                             {SPIRE + 1, 935, 150, 0, 0.8f},   {SPIRE + 1, 1010, 290, 0, 1.3f},
                             {BUTTE + 1, 1075, 62, 8, 0.8f},   {BUTTE, 1190, 110, 0, 1},
                             {SPIRE, 1420, 110, 0, 1},         {BUTTE, 1720, 260, 0, 1.1f},
                             {SPIRE + 1, 1640, -210, 0, 1},    {SPIRE, 1665, -232, 0, 0.75f},
                             {BUTTE + 1, 1950, -520, 0, 1.2f}, {SPIRE, 2050, -30, 0, 1.1f},
                             {SPIRE + 1, 2075, -6, 0, 0.8f}};

vec3s valley_middle(float z) { return VEC3(-MEANDER * sinf(TAU * z / WAVELENGTH), 0, z); }

// The direction across the valley, toward the sun's side.
static vec3s valley_side(float z) {
    vec3s along = glms_vec3_normalize(glms_vec3_sub(valley_middle(z + 1), valley_middle(z - 1)));
    return VEC3(along.z, 0, -along.x);
}

static landform stood_at(site at) {
    float out = at.gap + copysignf(FORM_RADII[at.form], at.gap) * at.scale;
    vec3s foot = vec3_along(valley_middle(at.z), valley_side(at.z), out);
    foot.y = -at.sunk;
    return (landform){at.form, foot, TAU * hash_unit((uint32_t)(at.z + 1000), out > 0), at.scale};
}

landform_list layout_make(arena *memory) {
    const int WALL_MESAS = 10, MONUMENTS = 44;
    landform_list all = {0};
    for (int i = 0; i < WALL_MESAS; i++) {
        float gap = -84 - 22 * hash_unit((uint32_t)i, 1);
        *LIST_PUSH(memory, all) = stood_at((site){MESA + i % 3, -130 + 138 * (float)i, gap, 0, 1});
    }
    for (int i = 0; i < COUNT_OF(SITES); i++) *LIST_PUSH(memory, all) = stood_at(SITES[i]);

    vec3s side = valley_side(ARCH_Z);
    *LIST_PUSH(memory, all) = (landform){ARCH, valley_middle(ARCH_Z), atan2f(side.z, side.x), 1};

    // They thin toward the horizon.
    uint32_t seed = 11;
    for (int i = 0; i < MONUMENTS; i++) {
        float bearing = random_between(&seed, -1.5f, 0.75f), out = random_between(&seed, 0, 1);
        vec3s foot =
            vec3_along(VEC3(0, 0, MOUTH_Z), vec3_from_angles(bearing, 0), 1400 + 4200 * out * out);
        float turn = random_between(&seed, 0, TAU), scale = random_between(&seed, 0.8f, 1.3f);
        *LIST_PUSH(memory, all) = (landform){i % ARCH, foot, turn, scale + 0.7f * out};
    }
    return all;
}
