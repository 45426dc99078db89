// Draws capital ships and skiffs: their surfaces, the light on those, and then all that glows.
#include "common/capital_state.h"

#include <assert.h>

#define BOW 100.0f
#define MOST_STRETCH 25.0f // In lengths of the ship.

// How many pixels a unit covers at that distance. Low quality takes the frame for a smaller one.
static float pixels_at(const scene_frame *f, float distance) {
    const float FOCAL = 1.8f; // Not the camera's, or a zoom would make detail pop.
    return by_quality(f, 0.25f, 0.5f, 0.5f) * (float)f->height * FOCAL / fmaxf(distance, 1);
}

// The finest grade whose parts are more than a pixel or so across.
static grade grade_seen(const scene_frame *f, capital_ship ship) {
    const float LEAST[] = {[GRADE_SLABS] = by_quality(f, 0.42f, 0.8f, 0.8f),
                           [GRADE_BLOCKS] = 1.8f,
                           [GRADE_FITTINGS] = 4.5f};
    grade finest = GRADE_FITTINGS;
    while (pixels_at(f, ship.range) < LEAST[finest]) finest--;
    return finest;
}

static float stretch_of(capital_ship ship) { return MOST_STRETCH * powf(ship.heat, 4); }

static instance section_instance(const capital *s, capital_ship ship, int index, vec3s shift) {
    float stretch = stretch_of(ship);
    mat4s place = glms_translate_make(vec3_along(ship.position, VEC3(0, 0, -BOW * stretch), 1));
    place = glms_scale(place, VEC3(1, 1, 1 + stretch));
    vec3s centre = glms_vec3_add(s->sections[index].centre, shift);
    return (instance){glms_translate(place, centre), .model = index};
}

// Whether the hull hides a section from `eye`, in the ship's space. From afar it hides only the
// small things that lie flat on its far side, and from close by all that is there.
static bool hidden_from(vec3s eye, grade size, aspect facing, int side) {
    const float HALF_BEAM = 30;
    if ((float)side * eye.x < -HALF_BEAM) return true;
    if (facing == ASPECT_STERN) return eye.z > -0.9f * BOW;
    if (fabsf(eye.y) < 0.25f * fabsf(eye.x)) return false; // From abeam, deck and belly both show.
    bool close = fabsf(eye.x) < 24 && fabsf(eye.y) < 28 && fabsf(eye.z) < BOW;
    if (facing == (eye.y > 0 ? ASPECT_BELLY : ASPECT_DECK)) return close || size >= GRADE_BLOCKS;
    return close && facing == (eye.y > 0 ? ASPECT_LOWER_WALL : ASPECT_UPPER_WALL);
}

// Leaves out what is hidden or too fine to see. Fittings on the decks and the belly sink into them
// with distance, so that they can go without a pop.
static void list_ship(const capital *s, const scene_frame *f, instance_batch *batch,
                      capital_ship ship, int number) {
    const float TALLEST_FITTING = 0.7f, RING_PITCH = 34;
    vec3s eye = glms_vec3_sub(f->camera.eye, ship.position);
    grade finest = grade_seen(f, ship);
    for (int i = 0; i < s->section_count; i++) {
        grade size = s->sections[i].grade;
        aspect facing = s->sections[i].aspect;
        if (size > finest || hidden_from(eye, size, facing, s->sections[i].side)) continue;
        float pixels = pixels_at(f, glms_vec3_distance(eye, s->sections[i].centre));
        bool sinks = size == GRADE_FITTINGS && (facing == ASPECT_DECK || facing == ASPECT_BELLY);
        float sunk = sinks ? smoothstep(10, 6.5f, pixels) : 0;
        if (sunk >= 1) continue;
        for (int copy = 0; copy < (facing == ASPECT_RING ? ship.rings : 1); copy++) {
            vec3s shift =
                VEC3(0, -copysignf(sunk * TALLEST_FITTING, eye.y), RING_PITCH * (float)copy);
            instance section = section_instance(s, ship, i, shift);
            section.data.x = (float)number;
            *LIST_PUSH(f->scratch, batch->list) = section;
        }
    }
}

static void draw_glows(const capital *s, const scene_frame *f, capital_ship ship,
                       gfx_texture depth) {
    if (!camera_sees(&f->camera, ship.position, 2 * BOW)) return;
    vec3s engines[CAPITAL_ENGINES];
    for (int i = 0; i < CAPITAL_ENGINES; i++) {
        nozzle engine = capital_nozzle(i);
        engines[i] = VEC3(engine.x, engine.y, engine.radius);
    }
    gfx_pass_desc pass = {
        .program = s->plume,
        .inputs = GFX_INPUTS(gfx_vec3("ship_position", ship.position),
                             gfx_float("ship_settled", smoothstep(0.05f, 0, stretch_of(ship))),
                             gfx_array("engines", engines, CAPITAL_ENGINES)),
        .target = f->hdr,
        .depth = depth,
        .blend = GFX_BLEND_ADD,
        .depth_mode = GFX_DEPTH_TEST,
        .quads = 6 * CAPITAL_ENGINES,
        .two_sided = true,
    };
    scene_pass(f, &pass);
    pass.program = s->lamp;
    // Beacons come in with the slabs, and lamps with the blocks.
    for (int i = 0; i < 2 && i < (int)grade_seen(f, ship); i++) {
        lamp_set set = i ? s->lamps : s->beacons;
        pass.buffer = set.buffer;
        pass.quads = ship.rings ? set.count : set.on_hull;
        scene_pass(f, &pass);
    }
}

static void list_skiff(const capital *s, const scene_frame *f, instance_batch *batch, skiff craft) {
    mat4s place = mesh_placement(craft.position, craft.heading, VEC3(0, 1, 0),
                                 glms_vec3_broadcast(craft.size));
    *LIST_PUSH(f->scratch, batch->list) = (instance){place, .model = s->section_count};
}

static void draw_trails(const capital *s, const scene_frame *f, const flotilla *all,
                        gfx_texture depth) {
    if (!all->skiffs.count) return;
    gfx_buffer_write(f->gfx, s->trails, (const vec4s *)all->skiffs.items, 2 * all->skiffs.count);
    scene_pass(f, &(gfx_pass_desc){.program = s->trail,
                                   .buffer = s->trails,
                                   .target = f->hdr,
                                   .depth = depth,
                                   .blend = GFX_BLEND_ADD,
                                   .depth_mode = GFX_DEPTH_TEST,
                                   .quads = all->skiffs.count,
                                   .two_sided = true});
}

// Notes the nearest surface at each sample, and returns the depth. See capital_surface.glsl.
static gfx_texture draw_surfaces(const capital *s, const scene_frame *f,
                                 const instance_batch *batch, float scale) {
    gfx_texture shape = scene_target(f, GFX_RGBA8, scale), look = scene_target(f, GFX_RGBA8, scale);
    gfx_texture nearest = scene_target(f, GFX_DEPTH, scale);
    gfx_clear(f->gfx, nearest);
    instances_draw(
        f, batch,
        &(gfx_pass_desc){.program = s->hull, .target = shape, .target2 = look, .depth = nearest});
    scene_provide(f, gfx_sampler("surface_shape", shape));
    scene_provide(f, gfx_sampler("surface_look", look));
    scene_provide(f, gfx_sampler("surface_depth", nearest));
    scene_provide(f, gfx_float("surface_scale", scale));
    return nearest;
}

static hull_masks sampled_masks(const capital *s, const scene_frame *f) {
    hull_masks masks = {scene_target(f, GFX_R8, 1), scene_target(f, GFX_DEPTH, 1),
                        scene_target(f, GFX_DEPTH, 1)};
    scene_pass(f, &(gfx_pass_desc){.program = s->cover,
                                   .target = masks.cover,
                                   .depth = masks.nearest,
                                   .depth_mode = GFX_DEPTH_REPLACE});
    scene_pass(f, &(gfx_pass_desc){.program = s->solid,
                                   .inputs = GFX_INPUTS(gfx_sampler("surface_cover", masks.cover)),
                                   .depth = masks.solid,
                                   .depth_mode = GFX_DEPTH_REPLACE});
    return masks;
}

// With one sample to a pixel, a copy of the depth serves, and only the hulls need be drawn.
static hull_masks plain_masks(const capital *s, const scene_frame *f, gfx_texture surfaces) {
    gfx_texture cover = scene_target(f, GFX_R8, 1), depth = scene_target(f, GFX_DEPTH, 1);
    gfx_resolve(f->gfx, surfaces, depth);
    gfx_clear(f->gfx, cover);
    scene_pass(f, &(gfx_pass_desc){.program = s->cover_once,
                                   .target = cover,
                                   .depth = depth,
                                   .depth_mode = GFX_DEPTH_COVERED});
    return (hull_masks){cover, depth, depth};
}

static float samples_across(const scene_frame *f) {
    enum { FINE_ENOUGH = 1440 }; // Rows, past which nine samples a pixel only cost memory.
    return fminf(by_quality(f, 1, 2, f->height > FINE_ENOUGH ? 2 : 3), scene_largest_scale(f));
}

hull_masks capital_survey(const capital *design, const scene_frame *f, const flotilla *all) {
    instance_batch batch = {.models = design->models, .buffer = design->instances};
    for (int i = 0; i < all->ships.count; i++) list_ship(design, f, &batch, all->ships.items[i], i);
    for (int i = 0; i < all->skiffs.count; i++) list_skiff(design, f, &batch, all->skiffs.items[i]);
    float scale = samples_across(f);
    gfx_texture depth = draw_surfaces(design, f, &batch, scale);
    return scale == 1 ? plain_masks(design, f, depth) : sampled_masks(design, f);
}

void capital_draw(const capital *design, const scene_frame *f, const flotilla *all,
                  hull_masks masks, capital_lighting lighting) {
    assert(all->ships.count <= CAPITAL_MOST_SHIPS);
    const capital_shadows *shadows = lighting.shadows;
    vec4s ships[CAPITAL_MOST_SHIPS] = {0};
    float sunward[CAPITAL_MOST_SHIPS] = {0};
    bool calm = lighting.flash.w == 0;
    for (int i = 0; i < all->ships.count; i++) {
        ships[i] = glms_vec4(all->ships.items[i].position, all->ships.items[i].heat);
        sunward[i] = capital_sunward_of(shadows, all, i);
        calm &= ships[i].w == 0 && sunward[i] == 0;
    }

    gfx_inputs inputs = GFX_INPUTS(
        gfx_array("ships", ships, CAPITAL_MOST_SHIPS),
        gfx_array("sunward_ships", sunward, CAPITAL_MOST_SHIPS),
        gfx_sampler("surface_cover", masks.cover), gfx_sampler("sun_depth", shadows->map),
        gfx_mat4("sun_matrix", shadows->to_map), gfx_vec3("sun_filter", shadows->filter),
        gfx_float("visibility", lighting.visibility), gfx_float("night", lighting.night),
        gfx_float("tile", lighting.tile), gfx_vec4("flash", lighting.flash));
    bool once = samples_across(f) == 1;
    gfx_program light_once = calm ? design->light_calm : design->light_once;
    scene_pass(f, &(gfx_pass_desc){.program = once ? light_once : design->light,
                                   .inputs = inputs,
                                   .target = f->hdr,
                                   .depth = masks.nearest,
                                   .blend = once ? GFX_BLEND_NONE : GFX_BLEND_OVER,
                                   .depth_mode = GFX_DEPTH_COVERED});

    for (int i = 0; i < all->ships.count; i++)
        draw_glows(design, f, all->ships.items[i], masks.nearest);
    draw_trails(design, f, all, masks.nearest);
}
