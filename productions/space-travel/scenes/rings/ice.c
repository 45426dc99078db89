// Scatters ice on a grid of cells round the camera, with the rings' own radial density.
#include "ice.h"

#include "common/ringed_giant.h"
#include "flight.h"

enum { CHUNKS_PER_CELL = 14, CELLS_PER_CLUMP = 8 };

static const float CELL = 2.5f;
static const float CHUNK_RANGE = 64;   // By then the sheet hides most of a chunk.
static const float LANE = 0.5f;        // The width of an entry of the table of cover.
static const float CAMERA_ROOM = 1.3f; // No chunk comes nearer to its way.
static const float CLEAR_SIZE = 0.12f; // The angular size above which we see into one.
static const float HEAD_START = 10;    // Seconds of tumbling: the first berg's best face.

// A block, slabs and shards.
static const vec3s PROPORTIONS[ICE_SHAPES] = {{{1.1f, 0.62f, 0.8f}},   {{1.1f, 0.3f, 0.85f}},
                                              {{1.35f, 0.36f, 0.48f}}, {{1.1f, 0.5f, 0.75f}},
                                              {{1.2f, 0.25f, 0.65f}},  {{1.3f, 0.48f, 0.55f}}};

// A place and a size each, beside the camera's way. The first eclipses the sun.
static const vec4s BERGS[] = {{{12.6f, 2.9f, -8.8f, 3.6f}}, {{9.0f, 0.4f, 7.0f, 2.1f}},
                              {{-3.4f, 1.0f, -4.0f, 1.7f}}, {{2.2f, -2.6f, -17.0f, 1.9f}},
                              {{33.0f, 1.0f, 42.0f, 3.4f}}, {{12.0f, 1.5f, 30.0f, 2.2f}},
                              {{9.0f, -1.5f, -34.0f, 3.0f}}};

void ice_bake(ice_field *ice, const scene_frame *f) {
    for (uint32_t i = 0; i < ICE_SHAPES; i++)
        ice->shapes[i] = chunk_carve(f, PROPORTIONS[i], i + 1);
    ice->buffer = gfx_buffer_create(f->gfx);
    for (int i = 0; i < ICE_LANES; i++) {
        float radius = -PLANET_CENTRE.z + ((float)i - 0.5f * ICE_LANES) * LANE;
        ice->cover[i] = 1 - expf(-ring_depth(radius / PLANET_RADIUS));
    }
    for (int i = 0; i < ICE_WAY_STEPS; i++)
        ice->way[i] = flight_position(mix(0.42f, 0.8f, (float)i / ICE_WAY_STEPS));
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

static bool touches_berg(vec3s place, float size) {
    for (int i = 0; i < (int)COUNT_OF(BERGS); i++)
        if (touches(BERGS[i], place, size)) return true;
    return false;
}

static float distance_to_way(const ice_field *ice, vec3s place) {
    float least_sq = INFINITY;
    for (int i = 0; i < ICE_WAY_STEPS; i++) {
        float away_sq = glms_vec3_distance2(ice->way[i], place);
        if (away_sq < least_sq) least_sq = away_sq;
    }
    return sqrtf(least_sq);
}

// By its angular size as the camera passes.
static chunk_grade grade_at(float angle) {
    if (angle > 0.2f) return CHUNK_FINE;
    return angle > 0.05f ? CHUNK_ROUGH : CHUNK_PLAIN;
}

// Each grows as it comes within `farthest`, so that none pops in.
static void add_chunk(ice_in_view *view, const ice_field *ice, const scene_frame *f, vec4s stone,
                      float farthest, uint32_t seed) {
    vec3s place = glms_vec3(stone);
    float grown = smoothstep(farthest, 0.7f * farthest, glms_vec3_distance(place, f->camera.eye));
    if (grown < 0.05f || !camera_sees(&f->camera, place, 1.5f * stone.w)) return;
    float clearance = distance_to_way(ice, place);
    if (clearance < CAMERA_ROOM + 1.2f * stone.w) return;

    vec3s axis = random_direction(&seed);
    float angle = random_between(&seed, 0, TAU);
    angle += (f->time + HEAD_START) * random_between(&seed, 0.12f, 0.3f) / powf(stone.w, 0.7f);
    mat4s placed = glms_rotate(glms_translate_make(place), angle, axis);
    view->chunk_count++;
    float seen_size = stone.w / clearance;
    bool clear = seen_size > CLEAR_SIZE * by_quality(f, 1.7f, 1, 1);
    instance_batch *batch = (clear ? view->chunks : view->pebbles) + hash_pcg(seed) % ICE_SHAPES;
    *LIST_PUSH(f->scratch, batch->list) = (instance){
        glms_scale_uni(placed, stone.w * grown), .data = VEC4(random_between(&seed, 0, 1), 0, 0, 0),
        .model = (int)grade_at(seen_size)};
}

// Sizes follow a power law: for each boulder, a great many pebbles. They come largest first, so a
// far cell stops early.
static void add_cell_chunks(ice_in_view *view, const ice_field *ice, const scene_frame *f,
                            vec3s corner, uint32_t cell, float density) {
    float nearest = glms_vec3_distance(corner, f->camera.eye) - 2 * CELL;
    float sizes_away = by_quality(f, 125, 140, 140);
    vec4s largest = VEC4(0, 0, 0, -CELL);
    for (uint32_t rank = 0; (float)rank < CHUNKS_PER_CELL * density; rank++) {
        uint32_t seed = hash_pcg(cell + rank + 1);
        float size =
            0.2f * powf(((float)rank + random_between(&seed, 0, 1)) / density + 0.075f, -0.6f);
        float farthest = fminf(CHUNK_RANGE, size * sizes_away);
        if (farthest < nearest) return;

        vec3s place = place_in_cell(corner, size, &seed);
        if (random_between(&seed, 0, 0.5f) > cover_at(ice, place) ||
            touches(largest, place, size) || touches_berg(place, size))
            continue;
        if (size > largest.w) largest = glms_vec4(place, size);
        add_chunk(view, ice, f, glms_vec4(place, size), farthest, seed);
    }
}

ice_in_view ice_gather(const ice_field *ice, const scene_frame *f) {
    ice_in_view view = {0};
    for (int i = 0; i < ICE_SHAPES; i++)
        view.chunks[i] = view.pebbles[i] =
            (instance_batch){.models = ice->shapes[i].models, .buffer = ice->buffer};
    vec3s eye = f->camera.eye;
    float density = scene_float(f, "chunk_density");
    if (density <= 0) return view;
    for (uint32_t i = 0; i < COUNT_OF(BERGS); i++)
        add_chunk(&view, ice, f, BERGS[i], ICE_RANGE, i + 2);

    int count = (int)(ICE_RANGE / CELL), side = 2 * count + 1;
    for (int i = 0; i < side * side; i++) {
        int x = (int)floorf(eye.x / CELL) + i % side - count;
        int z = (int)floorf(eye.z / CELL) + i / side - count;
        vec3s corner = VEC3((float)x * CELL, 0, (float)z * CELL);
        uint32_t cell = hash_pcg((uint32_t)(x + 4096 * z)), seed = cell;
        bool dusty = random_between(&seed, 0, CELLS_PER_CLUMP) < density;
        float range = dusty ? ICE_RANGE : CHUNK_RANGE + 2 * CELL;
        if (glms_vec3_distance2(corner, eye) > range * range ||
            !camera_sees(&f->camera, corner, 3 * CELL))
            continue;

        vec3s place = place_in_cell(corner, 0, &seed);
        if (dusty)
            *LIST_PUSH(f->scratch, view.clumps) = glms_vec4(place, random_between(&seed, 0, 1));
        add_cell_chunks(&view, ice, f, corner, cell, density);
    }
    return view;
}
