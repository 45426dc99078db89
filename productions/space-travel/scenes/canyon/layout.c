// A sunlit wall on one side, towers and gaps on the other, an arch, and a lake of monuments.
#include "layout.h"

#include <orrery/noise.h>

const float FORM_RADII[FORMS] = {125, 110, 95, 46, 34, 17, 12, 52, 5};

typedef struct {
    int form;
    float z;
    float gap;  // From the valley's middle to its cliff. Negative is away from the sun.
    float sunk; // A form sunk into the floor loses its talus, and rises sheer.
    float scale;
} site;

// The sun's side is low or breached, to let the light in.
static const site SITES[] = {{MESA + 1, -90, 70, 50, 1},
                             {MESA, 110, 75, 46, 1},
                             {MESA + 2, 300, 82, 0, 1},
                             {SPIRE + 1, 270, -42, 20, 0.7f},
                             {BUTTE + 1, 480, 84, 0, 0.9f},
                             {SPIRE, 650, 66, 0, 0.8f},
                             {SPIRE + 1, 790, 70, 0, 0.8f},
                             {MESA + 1, 760, 210, 0, 1},
                             // A comb of fins, which cuts the sun into shafts.
                             {SPIRE + 1, 1105, 165, 40, 1.35f},
                             {SPIRE + 1, 1062, 240, 44, 1.7f},
                             {SPIRE, 1035, 320, 30, 1.2f},
                             {BUTTE + 1, 1080, 62, 14, 0.7f},
                             {SPIRE, 1500, 330, 0, 1.8f},
                             // The lake.
                             {BUTTE + 1, 1490, 150, 20, 0.95f},
                             {SPIRE, 1900, 420, 0, 1.2f},
                             {SPIRE + 1, 1640, -230, 0, 1},
                             {SPIRE, 1665, -232, 0, 0.75f},
                             {BUTTE + 1, 1950, -620, 0, 1.2f},
                             {BUTTE, 2120, 110, 0, 0.9f},
                             {SPIRE + 1, 2100, 50, 0, 0.75f}};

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

// Heaps of fallen rock line the river, and give the flight its speed.
static void scatter_boulders(arena *memory, landform_list *all) {
    const int HEAPS = 20, BOULDERS = 4;
    uint32_t seed = 5;
    for (int heap = 0; heap < HEAPS; heap++) {
        float z = mix(380, 1160, (float)heap / (float)HEAPS) + random_between(&seed, 0, 30);
        float gap = random_between(&seed, 14, 34) * (heap % 2 ? 1.0f : -1.0f);
        float scale = random_between(&seed, 0.45f, 0.95f);
        for (int i = 0; i < BOULDERS; i++) {
            float sunk = random_between(&seed, 0, 1.5f) * scale;
            *LIST_PUSH(memory, *all) = stood_at((site){BOULDER, z, gap, sunk, scale});
            z += random_between(&seed, -9, 3);
            gap += random_between(&seed, -6, 6);
            scale *= 0.64f;
        }
    }
}

landform_list layout_make(arena *memory) {
    const int WALL_MESAS = 10, MONUMENTS = 44;
    landform_list all = {0};
    for (int i = 0; i < WALL_MESAS; i++) {
        float gap = -84 - 22 * hash_unit((uint32_t)i, 1);
        *LIST_PUSH(memory, all) = stood_at((site){MESA + i % 3, -130 + 138 * (float)i, gap, 0, 1});
    }
    for (int i = 0; i < COUNT_OF(SITES); i++) *LIST_PUSH(memory, all) = stood_at(SITES[i]);

    scatter_boulders(memory, &all);

    vec3s side = valley_side(ARCH_Z);
    *LIST_PUSH(memory, all) =
        (landform){ARCH, valley_middle(ARCH_Z), atan2f(side.z, side.x), 1.15f};

    // They thin toward the horizon.
    uint32_t seed = 11;
    for (int i = 0; i < MONUMENTS; i++) {
        float bearing = random_between(&seed, -1.5f, 1.2f), out = random_between(&seed, 0, 1);
        vec3s foot =
            vec3_along(VEC3(0, 0, MOUTH_Z), vec3_from_angles(bearing, 0), 1400 + 4200 * out * out);
        float turn = random_between(&seed, 0, TAU), scale = random_between(&seed, 0.8f, 1.3f);
        foot.y = -random_between(&seed, 0, 62) * scale; // The lake drowns each to its own depth.
        *LIST_PUSH(memory, all) = (landform){i % ARCH, foot, turn, scale + 0.7f * out};
    }
    return all;
}
