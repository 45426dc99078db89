#include "rock_field.h"

#include <orrery/noise.h>

enum { VARIANTS = 8, COLOSSUS_VARIANT = VARIANTS }; // As in rock_map.glsl.
enum { FIELD_ROCKS = 2400, RUBBLE_PER_HERO = 50 };

#define FIELD_FROM (-140.0f)
#define FIELD_TO 760.0f
#define CORRIDOR 3.4f // Kept clear round the path, for the wings and the cameras.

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
    gfx_mesh spheres[6];
    for (int i = 1; i < COUNT_OF(spheres); i++) spheres[i] = morphing_sphere(f, i, i == 1);
    belt->models[0] = (instance_model){{spheres[4], spheres[3], spheres[2], spheres[1]},
                                       .radius = 1,
                                       .coarser_below = {0.42f, 0.15f, 0.05f, 0.011f}};
    belt->models[1] = (instance_model){
        {spheres[5], spheres[4], spheres[3]}, .radius = 1, .coarser_below = {0.75f, 0.3f}};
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

static void add_if_room(rock_field *belt, const scene_frame *f, const slalom *plan,
                        rock candidate) {
    ball corridor = {slalom_nearest(plan, candidate.bounds.centre), CORRIDOR};
    if (overlap(candidate.bounds, corridor)) return;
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

// Each hero has a gatepost across the path, which shows its lit side, and a swarm of rubble.
static void add_heroes(rock_field *belt, const scene_frame *f, const slalom *plan) {
    uint32_t seed = 3;
    float gap = scene_float(f, "skim_distance");
    for (int i = 0; i < plan->heroes.count; i++) {
        ball hero = clear_of_path(plan, plan->heroes.items[i], gap);
        rock made = rock_in(hero, &seed);
        made.variant = i % VARIANTS;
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
        add_if_room(belt, f, plan, rock_in((ball){centre, radius}, &seed));
    }
}

// Evenly over a flattened tube round the flight, in sizes that follow a power law. The flattening
// is toward the plane that holds the sun.
static void add_background(rock_field *belt, const scene_frame *f, const slalom *plan) {
    vec3s across = glms_vec3_normalize(VEC3(TO_SUN.x, TO_SUN.y, 0));
    vec3s pole = VEC3(-across.y, across.x, 0);
    int count = (int)(FIELD_ROCKS * scene_float(f, "density"));
    float spread = scene_float(f, "spread");
    uint32_t seed = 8;
    for (int i = 0; i < count; i++) {
        float out = sqrtf(random_between(&seed, 0, 1)), angle = random_between(&seed, 0, TAU);
        vec3s centre = VEC3(0, 0, random_between(&seed, FIELD_FROM, FIELD_TO));
        centre = vec3_along(centre, across, spread * out * cosf(angle));
        centre = vec3_along(centre, pole, 0.36f * spread * out * sinf(angle));
        float radius = mix(0.35f, 0.9f, out) * powf(random_between(&seed, 0.004f, 1), -0.55f);
        add_if_room(belt, f, plan, rock_in((ball){centre, radius}, &seed));
    }
}

rock_field rock_field_scatter(const scene_frame *f, const slalom *plan) {
    rock_field belt = {.buffer = gfx_buffer_create(f->gfx)};
    build_models(&belt, f);
    *LIST_PUSH(f->keep, belt.rocks) =
        (rock){plan->colossus, .axis = VEC3(0, 1, 0), .variant = COLOSSUS_VARIANT, .tint = 0.5f};
    add_heroes(&belt, f, plan);
    add_background(&belt, f, plan);
    return belt;
}

instance_batch rock_field_batch(const scene_frame *f, const rock_field *belt) {
    instance_batch batch = {.models = belt->models, .buffer = belt->buffer};
    for (int i = 0; i < belt->rocks.count; i++) {
        const rock *r = &belt->rocks.items[i];
        mat4s transform = glms_scale_uni(glms_rotate_make(r->angle + r->spin * f->time, r->axis),
                                         r->bounds.radius);
        transform.col[3] = glms_vec4(r->bounds.centre, 1);
        *LIST_PUSH(f->scratch, batch.list) = (instance){
            transform, VEC4((float)r->variant, r->tint, 0, 0), r->variant == COLOSSUS_VARIANT};
    }
    return batch;
}
