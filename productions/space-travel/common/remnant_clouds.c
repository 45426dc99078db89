// Strings clouds into fingers, the filaments between them, flying clots, the fireball and the ring.
#include "common/remnant_clouds.h"

#include <orrery/noise.h>
#include <stdlib.h>

enum { FINGERS = 20, FINGER_CLOUDS = 22, FILAMENTS = 40, FILAMENT_CLOUDS = 24, CLOTS = 24 };
enum { CLOT_CLOUDS = 5, FLAMES = 96, WISPS = 8, RING_CLOUDS = 240, MOST_CLOUDS = 2048 };

// These match remnant_cloud.vert.
enum { HUE_GOLD = -1, HUE_PINK, HUE_TEAL, HUE_BLUE };
enum { ROLE_EJECTA, ROLE_FLAME, ROLE_RING, ROLE_WISP };

typedef struct {
    vec3s place;
    float size, hue, glow, soot, role;
    vec3s lie; // Which way it is drawn out, and by how much. Outward, if zero.
} cloud;

typedef struct {
    cloud *items;
    int count;
} cloud_list;

static void add(cloud_list *list, cloud c) {
    if (glms_vec3_norm(c.lie) == 0) c.lie = glms_vec3_scale_as(c.place, 0.7f);
    list->items[list->count++] = c;
}

// A random number for the cloud that is added next.
static float dice(const cloud_list *list, uint32_t k) {
    return hash_unit((uint32_t)list->count, k);
}

// Point `i` of `count`, spread evenly over the sphere from +z to -z.
static vec3s spread(int i, int count) {
    float z = 1 - 2 * ((float)i + 0.5f) / (float)count, r = sqrtf(1 - z * z);
    return VEC3(r * cosf(2.4f * (float)i), r * sinf(2.4f * (float)i), z);
}

// A smooth offset, within about half of `amount` on each axis.
static vec3s wander(vec3s p, float frequency, float amount) {
    vec3s q = glms_vec3_scale(p, frequency);
    vec3s eddy = VEC3(noise_value(q), noise_value(glms_vec3_adds(q, 7.3f)),
                      noise_value(glms_vec3_adds(q, 15.1f)));
    return vec3_along(p, glms_vec3_adds(eddy, -0.5f), amount);
}

// A sooty trunk that narrows to a bright head, as Rayleigh and Taylor have it.
static void add_finger(cloud_list *list, vec3s way, float hue) {
    float root = 0.36f + 0.2f * dice(list, 1), reach = 0.8f + 0.25f * dice(list, 2);
    for (int i = 0; i < FINGER_CLOUDS; i++) {
        float along = (float)i / (FINGER_CLOUDS - 1), head = smoothstep(0.85f, 1, along);
        float girth = 0.012f + 0.024f * sinf(PI * powf(0.95f * along, 1.3f));
        vec3s place = glms_vec3_scale(way, mix(root, reach, along));
        add(list, (cloud){wander(wander(place, 4, 0.15f), 40, 1.5f * girth),
                          girth * (0.5f + 0.8f * dice(list, 3)),
                          hue - (0.25f + 0.75f * head) * powf(dice(list, 4), 2),
                          0.25f + 4 * powf(dice(list, 5), 4) + 2.5f * head, 1 - 0.85f * head,
                          .role = ROLE_EJECTA});
    }
}

// A thread of the cage that the fingers grow through. Two leave each knot, and taper to others.
static void add_filament(cloud_list *list, int index) {
    const int knot = 1 + index / 2, knots = FILAMENTS / 2 + 6;
    vec3s from = spread(knot, knots), to = spread(knot + (index % 2 == 0 ? 3 : 5), knots);
    float hue = knot % 3 == 0 ? HUE_TEAL : HUE_PINK;
    float girth = 0.011f + 0.016f * powf(dice(list, 1), 2);
    vec3s last = GLMS_VEC3_ZERO;
    for (int i = 0; i <= FILAMENT_CLOUDS; i++) {
        float along = (float)i / FILAMENT_CLOUDS;
        vec3s way = glms_vec3_scale_as(glms_vec3_lerp(from, to, along), 0.78f);
        vec3s place = wander(wander(way, 3, 0.3f), 11, 0.09f);
        if (i > 0) {
            add(list, (cloud){place, girth * (1.2f - 0.7f * along) * (0.6f + dice(list, 3)),
                              hue + (hue == HUE_PINK ? -0.9f : 0.6f) * powf(dice(list, 6), 3),
                              0.7f + 5 * powf(dice(list, 4), 4), 0.4f * dice(list, 5), ROLE_EJECTA,
                              glms_vec3_scale_as(glms_vec3_sub(place, last), 2.2f)});
        }
        last = place;
    }
}

// A knot that has outrun the shock, and its trail of smoke.
static void add_clot(cloud_list *list, vec3s way) {
    float reach = 0.95f + 0.4f * dice(list, 1), size = 0.005f + 0.009f * powf(dice(list, 2), 2);
    for (int i = 0; i < CLOT_CLOUDS; i++) {
        float behind = (float)i;
        add(list,
            (cloud){glms_vec3_scale(way, reach - 1.7f * size * behind), size * (1 + 0.25f * behind),
                    i == 0 ? HUE_GOLD : HUE_PINK, 5 / (1 + 4 * behind),
                    i == 0 ? 0.3f : 1 - 0.17f * behind, .role = ROLE_EJECTA});
    }
}

static void add_ring_cloud(cloud_list *list, float angle) {
    const float radius = 1.5f; // As in scenes/supernova/ejecta.glsl.
    bool bead = dice(list, 1) < 0.16f;
    vec3s place = wander(glms_vec3_scale(vec3_from_angles(angle, 0), radius), 9, 0.07f);
    float clumping = smoothstep(0.25f, 0.7f, noise_value(glms_vec3_scale(place, 2.5f)));
    add(list, (cloud){place, bead ? 0.02f : 0.04f + 0.06f * clumping * dice(list, 2),
                      bead ? HUE_GOLD : HUE_TEAL + dice(list, 3),
                      bead ? 14 : 0.3f + 2.5f * clumping, 0.7f, .role = ROLE_RING});
}

static int farthest_first(const void *a, const void *b) {
    float first = ((const cloud *)a)->place.z, second = ((const cloud *)b)->place.z;
    return (first > second) - (first < second);
}

int remnant_clouds_write(const scene_frame *f, gfx_buffer buffer) {
    // These stand round the axis, so that an eye on it passes between them.
    static const vec3s gauntlet[] = {
        {{-0.2f, -0.02f, 1}}, {{0.36f, 0.34f, 1}}, {{0.5f, -0.3f, 1}}, {{-0.75f, 0.62f, 1}}};
    cloud_list list = {.items = arena_alloc(f->scratch, MOST_CLOUDS * sizeof(cloud))};
    for (int i = 0; i < FINGERS; i++) {
        vec3s way = i < 4 ? gauntlet[i] : wander(spread(i + 2, FINGERS + 4), 9, 0.4f);
        add_finger(&list, glms_vec3_normalize(way), i % 4 == 2 ? HUE_TEAL : HUE_PINK);
    }
    for (int i = 0; i < FILAMENTS; i++) add_filament(&list, i);
    for (int i = 1; i <= CLOTS; i++) add_clot(&list, wander(spread(i, CLOTS + 12), 9, 0.4f));
    for (int i = 0; i < FLAMES; i++) {
        vec3s place = glms_vec3_scale(spread(i, FLAMES * 3 / 2), 0.5f + 0.25f * dice(&list, 1));
        add(&list, (cloud){wander(place, 9, 0.12f), 0.16f + 0.12f * dice(&list, 2), .soot = 1,
                           .role = ROLE_FLAME});
    }
    for (int i = 0; i < WISPS; i++) {
        vec3s place = glms_vec3_scale(spread(i, WISPS), 0.06f + 0.14f * dice(&list, 1));
        add(&list,
            (cloud){place, 0.1f + 0.1f * dice(&list, 2), HUE_BLUE, 0.36f, .role = ROLE_WISP});
    }
    for (int i = 0; i < RING_CLOUDS; i++) add_ring_cloud(&list, TAU * (float)i / RING_CLOUDS);
    qsort(list.items, (size_t)list.count, sizeof(cloud), farthest_first);

    vec4s *items = arena_alloc(f->scratch, 3 * (size_t)list.count * sizeof *items), *next = items;
    for (int i = 0; i < list.count; i++) {
        cloud c = list.items[i];
        *next++ = glms_vec4(c.place, c.size);
        *next++ = VEC4(c.hue, c.glow, c.soot, c.role);
        *next++ = glms_vec4(c.lie, 0);
    }
    gfx_buffer_write(f->gfx, buffer, items, 3 * list.count);
    return list.count;
}
