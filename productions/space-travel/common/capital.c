// Bakes the capital ship, and draws it: hulls first, then lamps and engine plumes.
#include "common/capital.h"

#include <assert.h>

#define BOW 100.0f
#define MOST_STRETCH 25.0f // In lengths of the ship.

typedef struct {
    gfx_buffer buffer;
    int count;
} lamp_set;

struct capital {
    gfx_program plating, relief, occlusion, caster, hull, cover, light, lamp, plume, trail;
    instance_model models[YARD_SECTIONS + 1]; // The skiff follows the sections.
    struct {
        vec3s centre;
        grade grade;
        aspect aspect;
    } sections[YARD_SECTIONS];
    int section_count;
    gfx_buffer instances, trails;
    lamp_set beacons, lamps;
};

static void capital_load(void *state, scene_loader *load) {
    capital *s = state;
    s->plating = scene_program(load, "common/capital_plating.frag");
    s->relief = scene_geometry_program(load, "common/capital_relief.vert", NULL);
    s->occlusion = scene_program(load, "common/capital_occlusion.frag");
    s->caster = scene_geometry_program(load, "kit/mesh.vert", NULL);
    s->hull = scene_geometry_program(load, "common/capital_hull.vert", "common/capital_hull.frag");
    s->light = scene_program(load, "common/capital_light.frag");
    s->cover = scene_program(load, "common/capital_cover.frag");
    s->lamp = scene_geometry_program(load, "common/capital_lamp.vert", "common/capital_lamp.frag");
    s->trail =
        scene_geometry_program(load, "common/capital_trail.vert", "common/capital_trail.frag");
    s->plume =
        scene_geometry_program(load, "common/capital_plume.vert", "common/capital_plume.frag");
}

// Maps the ship's height from above and from below, and blurs both: whatever lies lower than its
// blurred surroundings is shut in by them.
static void bake_occlusion(const capital *s, const scene_frame *f, const shipyard *yard) {
    enum { WIDTH = 512, LENGTH = 1024 };
    mesh_builder whole = {.memory = f->scratch};
    for (int i = 0; i < YARD_SECTIONS; i++)
        mesh_append(&whole, &yard->sections[i].mesh, glms_mat4_identity());
    gfx_mesh mesh = mesh_upload(f->gfx, &whole);

    gfx_texture relief[2];
    for (int i = 0; i < 2; i++) {
        relief[i] =
            scene_scratch(f, &(gfx_texture_desc){"relief", WIDTH, LENGTH, .format = GFX_DEPTH});
        gfx_clear(f->gfx, relief[i]);
        scene_pass(f, &(gfx_pass_desc){.program = s->relief,
                                       .inputs = GFX_INPUTS(gfx_float("side", i ? -1 : 1)),
                                       .depth = relief[i],
                                       .mesh = mesh,
                                       .two_sided = true});
    }
    gfx_texture map = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"ship occlusion", .width = WIDTH, .height = LENGTH});
    scene_pass(f, &(gfx_pass_desc){.program = s->occlusion,
                                   .inputs = GFX_INPUTS(gfx_sampler("from_above", relief[0]),
                                                        gfx_sampler("from_below", relief[1])),
                                   .target = map});
    scene_provide(f, gfx_sampler("surroundings", map));
}

// Each section is a model about its own middle, which is what the kit culls and sorts by.
static void add_section(capital *s, const scene_frame *f, yard_section *section) {
    mesh_builder *mesh = &section->mesh;
    if (!mesh->indices.count) return;

    vec3s centre = {0};
    for (int i = 0; i < mesh->vertices.count; i++)
        centre =
            vec3_along(centre, mesh->vertices.items[i].position, 1 / (float)mesh->vertices.count);
    for (int i = 0; i < mesh->vertices.count; i++)
        mesh->vertices.items[i].position = glms_vec3_sub(mesh->vertices.items[i].position, centre);
    int index = s->section_count++;
    s->models[index] = instance_model_from(f->gfx, mesh);
    s->sections[index].centre = centre;
    s->sections[index].grade = section->grade;
    s->sections[index].aspect = section->aspect;
}

static lamp_set upload_lamps(const scene_frame *f, const lamp *lamps, int count) {
    lamp_set set = {gfx_buffer_create(f->gfx), count};
    gfx_buffer_write(f->gfx, set.buffer, (const vec4s *)lamps, 2 * count);
    return set;
}

static void capital_bake(void *state, const scene_frame *f) {
    capital *s = state;
    shipyard *yard = yard_open(f->scratch);
    capital_design_hull(yard);
    bake_occlusion(s, f, yard);
    capital_design_ring(yard);

    for (int i = YARD_DRESSING; i < YARD_SECTIONS; i++) mesh_shade(&yard->sections[i].mesh, 0.05f);
    for (int i = 0; i < YARD_SECTIONS; i++) add_section(s, f, &yard->sections[i]);
    mesh_builder craft = {.memory = f->scratch};
    capital_design_skiff(&craft);
    s->models[s->section_count] = instance_model_from(f->gfx, &craft);
    s->instances = gfx_buffer_create(f->gfx);
    s->trails = gfx_buffer_create(f->gfx);
    s->beacons = upload_lamps(f, yard->beacons.items, yard->beacons.count);
    s->lamps = upload_lamps(f, yard->lamps.items, yard->lamps.count);

    gfx_texture tile =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"plating", 1024, 1024, .format = GFX_RGBA8,
                                                       .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->plating, .target = tile});
    scene_provide(f, gfx_sampler("plating", tile));
}

const scene_desc capital_part = {
    .name = "capital", .state_size = sizeof(capital), .load = capital_load, .bake = capital_bake};

// How many pixels a unit covers at that distance. Low quality takes the frame for a smaller one.
static float pixels_at(const scene_frame *f, float distance) {
    return by_quality(f, 0.25f, 0.5f, 0.5f) * (float)f->height * f->camera.focal /
           fmaxf(distance, 1);
}

// The finest grade whose parts are more than a pixel or so across.
static grade grade_seen(const scene_frame *f, capital_ship ship) {
    const float LEAST[] = {[GRADE_SLABS] = 0.6f, [GRADE_BLOCKS] = 1.8f, [GRADE_FITTINGS] = 4.5f};
    grade finest = GRADE_FITTINGS;
    while (pixels_at(f, ship.range) < LEAST[finest]) finest--;
    return finest;
}

static float stretch_of(capital_ship ship) { return MOST_STRETCH * powf(ship.heat, 4); }

static instance section_instance(const capital *s, capital_ship ship, int index, float lift) {
    float stretch = stretch_of(ship);
    mat4s place = glms_translate_make(vec3_along(ship.position, VEC3(0, lift, -BOW * stretch), 1));
    place = glms_scale(place, VEC3(1, 1, 1 + stretch));
    return (instance){glms_translate(place, s->sections[index].centre), .model = index};
}

// Leaves out what is too fine to see, and the small things on the far side of the hull. Fittings
// on the decks and the belly sink into them with distance, so that they can go without a pop.
static void list_ship(const capital *s, const scene_frame *f, instance_batch *batch,
                      capital_ship ship, int number) {
    const float TALLEST_FITTING = 0.7f;
    vec3s eye = glms_vec3_sub(f->camera.eye, ship.position);
    aspect hidden = eye.y > 0 ? ASPECT_BOTTOM : ASPECT_TOP;
    grade finest = grade_seen(f, ship);
    for (int i = 0; i < s->section_count; i++) {
        grade size = s->sections[i].grade;
        aspect facing = s->sections[i].aspect;
        if (size > finest || (size >= GRADE_BLOCKS && facing == hidden)) continue;
        float pixels = pixels_at(f, glms_vec3_distance(eye, s->sections[i].centre));
        float sunk =
            size == GRADE_FITTINGS && facing != ASPECT_SIDE ? smoothstep(10, 6.5f, pixels) : 0;
        if (sunk >= 1) continue;
        instance section = section_instance(s, ship, i, -copysignf(sunk * TALLEST_FITTING, eye.y));
        section.data.x = (float)number;
        *LIST_PUSH(f->scratch, batch->list) = section;
    }
}

capital_shadows capital_shade(const capital *design, const scene_frame *f, vec3s sun, int size,
                              float softness) {
    const shadow_sphere whole = {VEC3(0, 0, -4), 108};
    instance_batch batch = {.models = design->models, .buffer = design->instances};
    for (int i = 0; i < design->section_count; i++)
        *LIST_PUSH(f->scratch, batch.list) = section_instance(design, (capital_ship){0}, i, 0);
    shadow_map map = shadow_begin(f, &(shadow_desc){sun, {whole}, .reach = 10, .size = size});
    shadow_cast(f, &map, &batch, design->caster);
    float radius = fmaxf(softness, 1.5f * whole.radius / (float)size);
    return (capital_shadows){map, VEC2(radius, 0.5f * radius / whole.radius)};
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
    for (int i = 0; i <= (grade_seen(f, ship) >= GRADE_BLOCKS); i++) {
        lamp_set set = i ? s->lamps : s->beacons;
        pass.buffer = set.buffer;
        pass.quads = set.count;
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

// Notes the nearest surface at each sample: see capital_surface.glsl.
static void draw_surfaces(const capital *s, const scene_frame *f, const instance_batch *batch) {
    float scale = by_quality(f, 1, 2, 2);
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
}

static void draw_cover(const capital *s, const scene_frame *f, gfx_texture cover, gfx_texture depth,
                       bool as_mask) {
    scene_pass(f, &(gfx_pass_desc){.program = s->cover,
                                   .inputs = GFX_INPUTS(gfx_int("as_mask", as_mask)),
                                   .target = cover,
                                   .depth = depth,
                                   .depth_mode = GFX_DEPTH_REPLACE});
}

gfx_texture capital_draw(const capital *design, const scene_frame *f,
                         const capital_shadows *shadows, const flotilla *all) {
    assert(all->ships.count <= CAPITAL_MOST_SHIPS);
    instance_batch batch = {.models = design->models, .buffer = design->instances};
    vec4s ships[CAPITAL_MOST_SHIPS] = {0};
    for (int i = 0; i < all->ships.count; i++) {
        list_ship(design, f, &batch, all->ships.items[i], i);
        ships[i] = glms_vec4(all->ships.items[i].position, all->ships.items[i].heat);
    }
    for (int i = 0; i < all->skiffs.count; i++) list_skiff(design, f, &batch, all->skiffs.items[i]);

    draw_surfaces(design, f, &batch);

    gfx_texture cover = scene_target(f, GFX_R8, 1), depth = scene_target(f, GFX_DEPTH, 1);
    draw_cover(design, f, cover, depth, true);
    gfx_inputs inputs = GFX_INPUTS(
        gfx_array("ships", ships, CAPITAL_MOST_SHIPS), gfx_sampler("surface_cover", cover),
        gfx_sampler("sun_depth", shadows->map.texture),
        gfx_mat4("sun_matrix", shadows->map.matrices[0]), gfx_vec2("sun_filter", shadows->filter));
    scene_pass(f, &(gfx_pass_desc){.program = design->light,
                                   .inputs = inputs,
                                   .target = f->hdr,
                                   .depth = depth,
                                   .blend = GFX_BLEND_OVER,
                                   .depth_mode = GFX_DEPTH_TEST});

    draw_cover(design, f, cover, depth, false);
    for (int i = 0; i < all->ships.count; i++) draw_glows(design, f, all->ships.items[i], depth);
    draw_trails(design, f, all, depth);
    return cover;
}
