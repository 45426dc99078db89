// Scatters ice on a grid of cells round the camera, with the rings' own radial density.
#include "ice.h"

#include "chunk_shape.h"
#include "common/ringed_giant.h"
#include "flight.h"

enum { CHUNKS_PER_CELL = 36 };

static const float CELL = 2.5f;
static const float CHUNK_RANGE = 80;
static const float LANE = 0.5f;         // The width of an entry of the table of cover.
static const float BOULDER_SIZE = 0.4f; // Anything smaller is a pebble.

// A place and a size each: a moonlet in the narrow gap, then great blocks beside the camera's way.
static const vec4s BERGS[] = {{{74.0f, 0.0f, 112.0f, 5.2f}},
                              {{7.0f, 0.4f, 7.0f, 2.1f}},
                              {{-2.7f, 1.2f, -4.0f, 1.9f}},
                              {{3.0f, -0.9f, -13.0f, 1.7f}}};

void ice_bake(ice_field *ice, const scene_frame *f) {
    for (uint32_t i = 0; i < ICE_SHAPES; i++)
        chunk_carve(f, i + 1, &ice->models[i], &ice->models[ICE_SHAPES + i]);
    ice->buffer = gfx_buffer_create(f->gfx);
    for (int i = 0; i < ICE_LANES; i++) {
        float radius = -PLANET_CENTRE.z + ((float)i - 0.5f * ICE_LANES) * LANE;
        ice->cover[i] = 1 - expf(-ring_depth(radius / PLANET_RADIUS));
    }
    for (int i = 0; i < ICE_WAY_STEPS; i++)
        ice->way[i] = flight_position(mix(0.45f, 0.78f, (float)i / ICE_WAY_STEPS));
}

static float cover_at(const ice_field *ice, vec3s place) {
    float outward = glms_vec3_distance(place, PLANET_CENTRE) + PLANET_CENTRE.z;
    return ice->cover[(int)clamp(outward / LANE + 0.5f * ICE_LANES, 0, ICE_LANES - 1)];
}

// Far enough from the cell's sides that a stone of this size seldom touches a neighbour's.
static vec3s place_in_cell(vec3s corner, float size, uint32_t *seed) {
    float margin = fminf(0.6f * size, CELL / 2);
    corner.x += random_between(seed, margin, CELL - margin);
    corner.z += random_between(seed, margin, CELL - margin);
    corner.y = random_between(seed, -0.5f, 0.5f) * RING_THICKNESS;
    return corner;
}

static bool touches(vec4s sphere, vec3s place, float size) {
    return glms_vec3_distance(glms_vec3(sphere), place) < sphere.w + size;
}

static bool must_stay_clear(const ice_field *ice, vec3s place, float size) {
    const float BUSY = 60; // Farther from the origin, the camera is well clear of the ice.
    const float CAMERA_ROOM = 0.6f;
    if (glms_vec3_norm(place) > BUSY) return false;
    for (int i = 0; i < ICE_WAY_STEPS; i++)
        if (touches(glms_vec4(ice->way[i], CAMERA_ROOM), place, 1.76f * size)) return true;
    for (int i = 0; i < (int)COUNT_OF(BERGS); i++)
        if (touches(BERGS[i], place, size)) return true;
    return false;
}

// Each grows as it comes within `farthest`, so that none pops in.
static void add_chunk(ice_in_view *view, const scene_frame *f, vec4s stone, float farthest,
                      uint32_t seed) {
    vec3s place = glms_vec3(stone);
    float grown = smoothstep(farthest, 0.7f * farthest, glms_vec3_distance(place, f->camera.eye));
    if (grown < 0.05f || !camera_sees(&f->camera, place, 1.3f * stone.w)) return;

    vec3s axis = random_direction(&seed);
    float angle = random_between(&seed, 0, TAU);
    angle += f->time * random_between(&seed, 0.25f, 0.7f) / sqrtf(stone.w);
    float flatness = random_between(&seed, 0.58f, 1), dice = random_between(&seed, 0, 1);
    vec3s scale = glms_vec3_scale(VEC3(1.1f, flatness, 0.85f), stone.w * grown);
    *LIST_PUSH(f->scratch, view->chunks.list) = (instance){
        glms_scale(glms_rotate(glms_translate_make(place), angle, axis), scale),
        .data = VEC4(dice, stone.w, 0, 0),
        .model = (int)(hash_pcg(seed) % ICE_SHAPES) + (stone.w < BOULDER_SIZE ? ICE_SHAPES : 0)};
}

// Sizes follow a power law: for each boulder, a great many pebbles. They come largest first, so a
// far cell stops early.
static void add_cell_chunks(ice_in_view *view, const ice_field *ice, const scene_frame *f,
                            vec3s corner, uint32_t cell, float density) {
    float nearest = glms_vec3_distance(corner, f->camera.eye) - 2 * CELL;
    float sizes_away = by_quality(f, 130, 175, 175);
    vec4s largest = VEC4(0, 0, 0, -CELL);
    for (uint32_t rank = 0; (float)rank < CHUNKS_PER_CELL * density; rank++) {
        uint32_t seed = hash_pcg(cell + rank + 1);
        float size = 0.27f / sqrtf(((float)rank + random_between(&seed, 0, 1)) / density + 0.04f);
        float farthest = fminf(CHUNK_RANGE, size * sizes_away);
        if (farthest < nearest) return;

        vec3s place = place_in_cell(corner, size, &seed);
        if (random_between(&seed, 0, 0.5f) > cover_at(ice, place) ||
            touches(largest, place, size) || must_stay_clear(ice, place, size))
            continue;
        if (size > largest.w) largest = glms_vec4(place, size);
        add_chunk(view, f, glms_vec4(place, size), farthest, seed);
    }
}

// Of `count` cells each side of the middle one, the one that is `order` from farthest.
static int farthest_first(int order, int count) {
    return (order & 1 ? 1 : -1) * (count - order / 2);
}

ice_in_view ice_gather(const ice_field *ice, const scene_frame *f) {
    ice_in_view view = {.chunks = {.models = ice->models, .buffer = ice->buffer}};
    vec3s eye = f->camera.eye;
    float density = scene_float(f, "chunk_density");
    if (density <= 0) return view;
    for (uint32_t i = 0; i < COUNT_OF(BERGS); i++)
        add_chunk(&view, f, BERGS[i], 30 * BERGS[i].w * BERGS[i].w, i + 2);
    if (fabsf(eye.y) > ICE_RANGE) return view;

    int count = (int)(ICE_RANGE / CELL), side = 2 * count + 1;
    for (int i = 0; i < side * side; i++) {
        int x = (int)floorf(eye.x / CELL) + farthest_first(i % side, count);
        int z = (int)floorf(eye.z / CELL) + farthest_first(i / side, count);
        vec3s corner = VEC3((float)x * CELL, 0, (float)z * CELL);
        if (glms_vec3_distance(corner, eye) > ICE_RANGE ||
            !camera_sees(&f->camera, corner, 3 * CELL))
            continue;

        uint32_t cell = hash_pcg((uint32_t)(x + 4096 * z)), seed = cell;
        vec3s place = place_in_cell(corner, 0, &seed);
        float dice = random_between(&seed, 0, 1);
        if (random_between(&seed, 0, 2.4f) < density)
            *LIST_PUSH(f->scratch, view.clumps) = glms_vec4(place, dice);
        add_cell_chunks(&view, ice, f, corner, cell, density);
    }
    return view;
}
