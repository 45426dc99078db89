// Carves chunks of ice, and scatters them on a grid of cells with the rings' own radial density.
#include "ice.h"

#include "common/ringed_giant.h"
#include "flight.h"

enum { CUTS = 22, CHUNKS_PER_CELL = 9 };

static const float CELL = 2.5f;
static const float CHUNK_RANGE = 70;
static const float LANE = 0.5f; // The width of an entry of the table of cover.

// A block with faces broken off it at random, then weathered.
static vec3s chunk_surface(vec3s dir, uint32_t seed) {
    float sum = 1;
    vec3s offset = VEC3((float)seed * 7, 0, 0);
    for (int i = 0; i < CUTS; i++) {
        vec3s normal = random_direction(&seed);
        float nearness = fmaxf(glms_vec3_dot(dir, normal), 0) / random_between(&seed, 0.55f, 0.9f);
        sum += powf(nearness, 24); // A high power stands for the nearest face, with worn edges.
    }
    float lumps = noise_fbm(vec3_along(offset, dir, 2.6f), 3);
    return glms_vec3_scale(dir, powf(sum, -1.0f / 24) * (0.85f + 0.3f * lumps));
}

static instance_model chunk_model(const scene_frame *f, uint32_t seed) {
    instance_model model = {.radius = 1.15f, .coarser_below = {0.1f, 0.03f, 0.011f, 0.0035f}};
    for (int level = 0; level < MODEL_LEVELS; level++) {
        mesh_builder mesh = {.memory = f->scratch};
        mesh_icosphere(&mesh, MODEL_LEVELS - 1 - level);
        for (int i = 0; i < mesh.vertices.count; i++)
            mesh.vertices.items[i].position = chunk_surface(mesh.vertices.items[i].position, seed);
        mesh_shade(&mesh, PI);
        model.levels[level] = mesh_upload(f->gfx, &mesh);
    }
    return model;
}

void ice_bake(ice_field *ice, const scene_frame *f) {
    for (uint32_t i = 0; i < ICE_SHAPES; i++) ice->shapes[i] = chunk_model(f, i + 1);
    ice->buffer = gfx_buffer_create(f->gfx);
    for (int i = 0; i < ICE_LANES; i++) {
        float radius = -PLANET_CENTRE.z + ((float)i - 0.5f * ICE_LANES) * LANE;
        ice->cover[i] = 1 - expf(-ring_depth(radius / PLANET_RADIUS));
    }
}

static float cover_at(const ice_field *ice, vec3s place) {
    float outward = glms_vec3_distance(place, PLANET_CENTRE) + PLANET_CENTRE.z;
    return ice->cover[(int)clamp(outward / LANE + 0.5f * ICE_LANES, 0, ICE_LANES - 1)];
}

static vec3s place_in_cell(vec3s corner, uint32_t *seed) {
    corner.x += random_between(seed, 0, CELL);
    corner.z += random_between(seed, 0, CELL);
    corner.y = random_between(seed, -0.5f, 0.5f) * RING_THICKNESS;
    return corner;
}

// Near the rings the flight never turns back in x, so it is a table by x.
enum { WAY_STEPS = 128 };
typedef struct {
    vec3s points[WAY_STEPS];
} way;

static bool blocks_the_way(const way *path, vec3s place, float size) {
    if (fabsf(place.x) > 40 || fabsf(place.z) > 40) return false;
    for (int i = 0; i < WAY_STEPS; i++)
        if (glms_vec3_distance(path->points[i], place) < 1.5f * size + 0.55f) return true;
    return false;
}

static void add_chunk(ice_in_view *view, const scene_frame *f, vec3s place, float size,
                      float grown, uint32_t seed) {
    vec3s axis = random_direction(&seed);
    float angle = random_between(&seed, 0, TAU);
    angle += f->time * random_between(&seed, 0.15f, 0.6f) / sqrtf(size);
    float flatness = random_between(&seed, 0.62f, 1), dice = random_between(&seed, 0, 1);
    mat4s transform = glms_rotate(glms_translate_make(place), angle, axis);
    *LIST_PUSH(f->scratch, view->chunks.list) =
        (instance){glms_scale(transform, glms_vec3_scale(VEC3(1, flatness, 0.85f), size * grown)),
                   .data = VEC4(dice, size, 0, 0), .model = (int)(hash_pcg(seed) % ICE_SHAPES)};
}

// Of `count` cells each side of the middle one, the one that is `order` from farthest.
static int farthest_first(int order, int count) { return (order & 1 ? 1 : -1) * (count - order / 2); }

ice_in_view ice_gather(const ice_field *ice, const scene_frame *f) {
    ice_in_view view = {.chunks = {ice->shapes, ice->buffer}};
    vec3s eye = f->camera.eye;
    if (fabsf(eye.y) > ICE_RANGE) return view;

    way path;
    for (int i = 0; i < WAY_STEPS; i++)
        path.points[i] = flight_position(mix(0.5f, 0.78f, (float)i / WAY_STEPS));

    float density = scene_float(f, "chunk_density");
    int count = (int)(ICE_RANGE / CELL), side = 2 * count + 1;
    for (int i = 0; i < side * side; i++) {
        int x = (int)floorf(eye.x / CELL) + farthest_first(i % side, count);
        int z = (int)floorf(eye.z / CELL) + farthest_first(i / side, count);
        vec3s corner = VEC3((float)x * CELL, 0, (float)z * CELL);
        float range = glms_vec3_distance(corner, eye);
        if (range > ICE_RANGE || !camera_sees(&f->camera, corner, 5 * CELL)) continue;

        uint32_t cell = hash_pcg((uint32_t)(x + 4096 * z)), seed = cell;
        vec3s place = place_in_cell(corner, &seed);
        float dice = random_between(&seed, 0, 1);
        if (random_between(&seed, 0, 0.5f) < density * cover_at(ice, place))
            *LIST_PUSH(f->scratch, view.clumps) = glms_vec4(place, dice);

        for (int k = 0; range < CHUNK_RANGE + 2 * CELL && (float)k < CHUNKS_PER_CELL * density; k++) {
            seed = hash_pcg(cell + (uint32_t)k + 1);
            place = place_in_cell(corner, &seed);
            // Sizes follow a power law: for each boulder, a great many pebbles.
            float size = 0.085f * powf(random_between(&seed, 0.004f, 1), -0.52f);
            if (random_between(&seed, 0, 0.6f) > cover_at(ice, place) ||
                blocks_the_way(&path, place, size))
                continue;
            // Each grows out of the clumps as it nears, so that none pops in.
            float farthest = fminf(CHUNK_RANGE, size * by_quality(f, 110, 190, 260));
            float grown = smoothstep(farthest, 0.7f * farthest, glms_vec3_distance(place, eye));
            if (grown > 0.1f) add_chunk(&view, f, place, size, grown, seed);
        }
    }
    return view;
}
