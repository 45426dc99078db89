#include "rock_field.h"

#include <orrery/noise.h>
#include <stdlib.h>

enum { VARIANTS = 8, COLOSSUS_VARIANT = VARIANTS }; // As in rock_map.glsl.
enum { FIELD_ROCKS = 2400, FAR_ROCKS = 3500, RUBBLE_PER_HERO = 60, BOULDERS = 170, TRANSITS = 30 };
enum { OUTRIDERS = 5 };

#define FIELD_FROM (-140.0f)
#define FIELD_TO 760.0f
#define DETAIL_FROM 90.0f // A rock's radius in pixels.
#define LOW_REACH 14.0f   // At low quality, only ground this near shows it.
#define CORRIDOR 3.4f     // Kept clear round the path, for the wings and the cameras.

// A sphere whose every vertex knows the two between which it lies on the next coarser sphere: one
// is its normal and the other its material. The material's w is 1 if there is no coarser one.
static gfx_mesh morphing_sphere(const scene_frame *f, int subdivisions, bool coarsest) {
    mesh_builder sphere = {.memory = f->scratch};
    mesh_icosphere(&sphere, subdivisions);
    gfx_vertex *vertices = sphere.vertices.items;
    uint32_t inherited = (uint32_t)(sphere.vertices.count - 2) / 4 + 2;
    bool *has_parent = ARENA_NEW(f->scratch, bool, sphere.vertices.count);
    for (int i = 0; i < sphere.indices.count; i++) {
        uint32_t from = sphere.indices.items[i];
        uint32_t to = sphere.indices.items[i - i % 3 + (i + 1) % 3];
        if (from >= inherited) continue;
        vec4s parent = glms_vec4(vertices[from].position, coarsest);
        glm_vec4_ucopy(parent.raw, vertices[from].material);
        glm_vec4_ucopy(parent.raw, vertices[to].material);
        if (!has_parent[to]) vertices[to].normal = vertices[from].position;
        has_parent[to] = true;
    }
    return mesh_upload(f->gfx, &sphere);
}

static void build_models(rock_field *belt, const scene_frame *f) {
    instance_model any = {.radius = 1,
                          .coarser_below = {0.7f, 0.36f, 0.18f, 0.08f, 0.033f, 0.016f}};
    for (int i = 0; i < MODEL_LEVELS; i++)
        any.levels[i] = morphing_sphere(f, MODEL_LEVELS - i, i == MODEL_LEVELS - 1);
    belt->models[0] = any;
    belt->models[1] = (instance_model){{any.levels[0], any.levels[1], any.levels[2], any.levels[3]},
                                       .radius = 1,
                                       .coarser_below = {0.55f, 0.24f, 0.1f}};
}

// Small rocks tumble faster.
static rock rock_in(ball bounds, uint32_t *seed) {
    rock made = {bounds, .axis = random_direction(seed)};
    made.angle = random_between(seed, 0, TAU);
    made.spin = random_between(seed, 0.15f, 0.7f) / sqrtf(bounds.radius);
    made.variant = (int)random_between(seed, 0, VARIANTS);
    made.tint = random_between(seed, 0, 1);
    return made;
}

static bool overlap(ball a, ball b) {
    float reach = a.radius + b.radius;
    return glms_vec3_distance2(a.centre, b.centre) < reach * reach;
}

static bool in_the_way(const slalom *plan, ball bounds) {
    ball corridor = {slalom_nearest(plan, bounds.centre), CORRIDOR};
    return overlap(bounds, corridor) || overlap(bounds, plan->lookout);
}

static void add_if_room(rock_field *belt, const scene_frame *f, const slalom *plan,
                        rock candidate) {
    if (in_the_way(plan, candidate.bounds)) return;
    for (int i = 0; i < belt->rocks.count; i++)
        if (overlap(candidate.bounds, belt->rocks.items[i].bounds)) return;
    *LIST_PUSH(f->keep, belt->rocks) = candidate;
}

// Pushed straight away from the path, if that bends too near.
static ball clear_of_path(const slalom *plan, ball bounds, float gap) {
    vec3s nearest = slalom_nearest(plan, bounds.centre);
    vec3s away = glms_vec3_sub(bounds.centre, nearest);
    float distance = fmaxf(glms_vec3_norm(away), bounds.radius + gap);
    return (ball){vec3_along(nearest, glms_vec3_normalize(away), distance), bounds.radius};
}

// From the belt's own axes: across it toward the sun, along its pole, and along z.
static vec3s belt_point(float across, float above, float z) {
    vec2s sunward = glms_vec2_normalize(VEC2(TO_SUN.x, TO_SUN.y));
    return VEC3(across * sunward.x - above * sunward.y, across * sunward.y + above * sunward.x, z);
}

// Whether it would dart across the bright dust beside the sun, large enough to make that blink.
static bool blinks(const slalom *plan, ball bounds) {
    vec3s aside = glms_vec3_sub(bounds.centre, slalom_nearest(plan, bounds.centre));
    float across = glms_vec3_dot(aside, belt_point(1, 0, 0));
    float above = glms_vec3_dot(aside, belt_point(0, 1, 0));
    return fabsf(above) < 0.55f * across && across < fminf(80 * bounds.radius, 64);
}

// Each hero has a gatepost across the path, which shows its lit side, and a swarm of rubble.
static void add_heroes(rock_field *belt, const scene_frame *f, const slalom *plan) {
    uint32_t seed = 3;
    float gap = scene_float(f, "skim_distance");
    for (int i = 0; i < plan->heroes.count; i++) {
        ball hero = clear_of_path(plan, plan->heroes.items[i], gap);
        rock made = rock_in(hero, &seed);
        made.variant = (3 + 3 * i) % VARIANTS;
        *LIST_PUSH(f->keep, belt->rocks) = made;

        float turn = random_between(&seed, 0.1f, 1.1f), radius = random_between(&seed, 9, 17);
        vec3s abeam = slalom_point(plan, hero.centre.z + 16);
        ball post = {vec3_along(abeam, VEC3(-cosf(turn), -sinf(turn), 0), radius), radius};
        add_if_room(belt, f, plan, rock_in(clear_of_path(plan, post, gap + 1), &seed));
    }
    for (int i = 0; i < RUBBLE_PER_HERO * plan->heroes.count; i++) {
        ball hero = plan->heroes.items[i / RUBBLE_PER_HERO];
        float reach = hero.radius + random_between(&seed, 1, 24);
        vec3s centre = vec3_along(hero.centre, random_direction(&seed), reach);
        float radius = 0.2f / sqrtf(random_between(&seed, 0.03f, 1));
        rock made = rock_in((ball){centre, radius}, &seed);
        if (!blinks(plan, made.bounds)) add_if_room(belt, f, plan, made);
    }
}

// Two boulders close on the way out, from either side.
static void add_jaws(rock_field *belt, const scene_frame *f, const slalom *plan) {
    const float TRAVEL = 7;
    uint32_t seed = 14;
    for (int side = -1; side <= 1; side += 2) {
        vec3s outward = glms_vec3_scale(VEC3(0.93f, -0.2f, 0.3f), (float)side);
        float radius = side < 0 ? 15 : 11;
        float gap = side < 0 ? 11 : 2; // The one that shows its sunlit face keeps its distance.
        vec3s centre =
            vec3_along(slalom_point(plan, JAWS_AT), outward, 0.85f * radius + gap + TRAVEL);
        rock jaw = rock_in((ball){centre, radius}, &seed);
        jaw.variant = 1 + side;
        jaw.closing = glms_vec3_scale(outward, -TRAVEL);
        *LIST_PUSH(f->keep, belt->rocks) = jaw;
    }
}

// Rocks that cross close by the sun, too far off to shade the fighter, and cut wedges in its glow.
static void add_transits(rock_field *belt, const scene_frame *f, const slalom *plan) {
    uint32_t seed = 21;
    for (int i = 0; i < TRANSITS; i++) {
        vec3s from = slalom_point(plan, JAWS_AT * (float)i / TRANSITS);
        vec3s centre = vec3_along(from, TO_SUN, random_between(&seed, 130, 210));
        float radius = random_between(&seed, 4, 11);
        centre.y += (radius + random_between(&seed, 4, 20)) * (i % 2 ? 1.0f : -1.0f);
        add_if_room(belt, f, plan, rock_in((ball){centre, radius}, &seed));
    }
}

// The scene opens with the sun behind this rock, which the camera then clears.
static void add_curtain(rock_field *belt, const scene_frame *f, const slalom *plan) {
    uint32_t seed = 5;
    vec3s centre = vec3_along(slalom_point(plan, OPENING_AT + 2), TO_SUN, 80);
    *LIST_PUSH(f->keep, belt->rocks) = rock_in((ball){centre, 9}, &seed);
}

// Half sunk in the top of the colossus, where they throw long shadows.
static void add_boulders(rock_field *belt, const scene_frame *f, const slalom *plan) {
    const float GROUND = 0.94f; // Of its radius, on average: see rock_shape.frag.
    uint32_t seed = 6;
    for (int i = 0; i < BOULDERS; i++) {
        vec3s up = glms_vec3_normalize(vec3_along(vec3_along(COLOSSUS_UP, VEC3(0, 0, 1), -0.2f),
                                                  random_direction(&seed), 0.6f));
        vec3s centre = vec3_along(plan->colossus.centre, up, GROUND * plan->colossus.radius);
        ball bounds = {centre, 1 / sqrtf(random_between(&seed, 0.03f, 1))};
        rock boulder = rock_in(bounds, &seed);
        boulder.spin = 0;
        boulder.ground = true;
        if (!in_the_way(plan, bounds)) *LIST_PUSH(f->keep, belt->rocks) = boulder;
    }
}

// Whether a rock's shadow falls on the path, from near enough to hide the sun.
static bool eclipses(const slalom *plan, ball bounds) {
    for (int i = 1; i < 30 && bounds.radius > 1.5f; i++) {
        vec3s shade = vec3_along(bounds.centre, TO_SUN, -bounds.radius * (float)i);
        if (in_the_way(plan, (ball){shade, 0.6f * bounds.radius})) return true;
    }
    return false;
}

// Evenly over a flattened tube round the flight, in sizes that follow a power law. The long
// eclipses are left to the heroes.
static void add_background(rock_field *belt, const scene_frame *f, const slalom *plan) {
    int count = (int)(FIELD_ROCKS * scene_float(f, "density"));
    float spread = scene_float(f, "spread");
    uint32_t seed = 8;
    for (int i = 0; i < count; i++) {
        float out = sqrtf(random_between(&seed, 0, 1)), angle = random_between(&seed, 0, TAU);
        float z = random_between(&seed, FIELD_FROM, FIELD_TO);
        vec3s centre = belt_point(spread * out * cosf(angle), 0.3f * spread * out * sinf(angle), z);
        float radius = mix(0.3f, 0.7f, out) * powf(random_between(&seed, 0.006f, 1), -0.66f);
        rock made = rock_in((ball){centre, radius}, &seed);
        if (!eclipses(plan, made.bounds) && !blinks(plan, made.bounds))
            add_if_room(belt, f, plan, made);
    }
}

// The rest of the belt, in a ring about the field.
static void add_far_rocks(rock_field *belt, const scene_frame *f) {
    uint32_t seed = 9;
    for (int i = 0; i < (int)(FAR_ROCKS * scene_float(f, "density")); i++) {
        float out = random_between(&seed, 330, 900), bearing = random_between(&seed, 0, TAU);
        float thickness = 30 / random_between(&seed, 0.15f, 1);
        float above = thickness * random_direction(&seed).y;
        vec3s centre = belt_point(out * sinf(bearing), above, 300 + 1.6f * out * cosf(bearing));
        float radius = 1.2f / sqrtf(random_between(&seed, 0.03f, 1));
        *LIST_PUSH(f->keep, belt->rocks) = rock_in((ball){centre, radius}, &seed);
    }
}

static int farthest_ahead_first(const void *left, const void *right) {
    float a = ((const rock *)left)->bounds.centre.z, b = ((const rock *)right)->bounds.centre.z;
    return (a < b) - (a > b);
}

rock_field rock_field_scatter(const scene_frame *f, const slalom *plan) {
    rock_field belt = {.buffer = gfx_buffer_create(f->gfx)};
    belt.gravel = gfx_buffer_create(f->gfx);
    build_models(&belt, f);
    *LIST_PUSH(f->keep, belt.rocks) = (rock){plan->colossus,         .axis = VEC3(0, 0, -1),
                                             .angle = COLOSSUS_LEAN, .variant = COLOSSUS_VARIANT,
                                             .tint = 0.35f,          .ground = true};
    add_heroes(&belt, f, plan);
    add_curtain(&belt, f, plan);
    add_jaws(&belt, f, plan);
    add_transits(&belt, f, plan);
    add_boulders(&belt, f, plan);
    add_background(&belt, f, plan);
    add_far_rocks(&belt, f);
    // Gravel is blended, so it goes in an order that is right for a camera looking along the
    // flight.
    qsort(belt.rocks.items, (size_t)belt.rocks.count, sizeof(rock), farthest_ahead_first);
    return belt;
}

// `closed` is how far through its `closing` it has come.
static mat4s rock_placement(const rock *r, float time, float closed) {
    mat4s transform =
        glms_scale_uni(glms_rotate_make(r->angle + r->spin * time, r->axis), r->bounds.radius);
    transform.col[3] = glms_vec4(vec3_along(r->bounds.centre, r->closing, closed), 1);
    return transform;
}

rock_meshes rock_field_meshes(const scene_frame *f, const rock_field *belt) {
    // Fewer pixels show fewer triangles.
    float coarseness = fmaxf(1080 / (float)f->height, 0.7f);
    instance_model *models = arena_copy(f->scratch, belt->models, sizeof belt->models);
    for (int i = 0; i < MODEL_LEVELS; i++) {
        models[0].coarser_below[i] *= coarseness;
        models[1].coarser_below[i] *=
            coarseness * coarseness; // Seen at a graze, they shade slowly.
    }
    float sight = f->camera.focal / models->coarser_below[MODEL_LEVELS - 1]; // In a rock's radii.

    float closed = smoothstep(0.8f, 1.05f, f->progress);

    instance_batch empty = {.models = models, .buffer = belt->buffer};
    rock_meshes meshes = {empty, empty};
    for (int i = 0; i < belt->rocks.count; i++) {
        const rock *r = &belt->rocks.items[i];
        if (!overlap((ball){f->camera.eye, sight * r->bounds.radius}, r->bounds)) continue;
        mat4s transform = rock_placement(r, f->time, closed);
        float away = glms_vec3_distance(f->camera.eye, glms_vec3(transform.col[3]));
        float pixels = 0.5f * (float)f->height * f->camera.focal * r->bounds.radius / away;
        float detail = smoothstep(DETAIL_FROM, 1.6f * DETAIL_FROM, pixels);
        if (f->quality == QUALITY_LOW)
            detail *= smoothstep(LOW_REACH, 0.6f * LOW_REACH, away - r->bounds.radius);
        instance_batch *batch = detail > 0 ? &meshes.near : &meshes.far;
        *LIST_PUSH(f->scratch, batch->list) =
            (instance){transform, VEC4((float)r->variant, r->tint, detail, r->ground),
                       r->variant == COLOSSUS_VARIANT};
    }
    return meshes;
}

void rock_field_add_outriders(rock_meshes *meshes, const scene_frame *f, vec3s fighter) {
    const float SUNWARD = 4, PITCH = 1.7f, DRIFT = 6.5f; // The last is over the whole shot.
    float through = slalom_close_up(f);
    if (through < 0 || through >= 1) return;
    vec3s across = glms_vec3_crossn(VEC3(0, 1, 0), TO_SUN);
    uint32_t seed = 2;
    for (int i = 0; i < OUTRIDERS; i++) {
        float aside = DRIFT * through - PITCH * (float)i + 0.2f;
        vec3s centre = vec3_along(vec3_along(fighter, TO_SUN, SUNWARD), across, aside);
        centre.y += 0.4f * aside;
        rock made = rock_in((ball){centre, random_between(&seed, 0.42f, 0.6f)}, &seed);
        *LIST_PUSH(f->scratch, meshes->far.list) = (instance){
            rock_placement(&made, f->time, 0), .data = VEC4((float)made.variant, made.tint, 0, 0)};
    }
}

instance_batch rock_field_casters(const scene_frame *f, instance_batch rocks) {
    instance_model *models = arena_copy(f->scratch, rocks.models, 2 * sizeof *models);
    for (int i = 0; i < MODEL_LEVELS - 1; i++) models[0].coarser_below[i] *= by_quality(f, 2, 1, 1);
    rocks.models = models;
    return rocks;
}

int rock_field_gravel(const scene_frame *f, const rock_field *belt, float faintest) {
    float sight = 0.5f * (float)f->height * f->camera.focal / faintest; // In a rock's radii.
    LIST(vec4s) items = {0};
    for (int i = 0; i < belt->rocks.count; i++) {
        const rock *r = &belt->rocks.items[i];
        if (!overlap((ball){f->camera.eye, sight * r->bounds.radius}, r->bounds)) continue;
        if (!camera_sees(&f->camera, r->bounds.centre, 3 * r->bounds.radius)) continue;
        *LIST_PUSH(f->scratch, items) = glms_vec4(r->bounds.centre, r->bounds.radius);
        *LIST_PUSH(f->scratch, items) = glms_vec4(r->axis, r->spin);
        *LIST_PUSH(f->scratch, items) = VEC4((float)r->variant, r->tint, r->angle, 0);
    }
    if (items.count) gfx_buffer_write(f->gfx, belt->gravel, items.items, items.count);
    return items.count / 3;
}
