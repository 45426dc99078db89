// Bakes the capital ship: its meshes, its lamps, its plating and how shut in each spot is.
#include "common/capital_state.h"

static void capital_load(void *state, scene_loader *load) {
    capital *s = state;
    s->plating = scene_program(load, "common/capital_plating.frag");
    s->depth = scene_geometry_program(load, "common/capital_depth.vert", NULL);
    s->occlusion = scene_program(load, "common/capital_occlusion.frag");
    s->hull = scene_geometry_program(load, "common/capital_hull.vert", "common/capital_hull.frag");
    s->light = scene_program(load, "common/capital_light.frag");
    s->light_once = scene_program(load, "common/capital_light_once.frag");
    s->light_calm = scene_program(load, "common/capital_light_calm.frag");
    s->cover = scene_program(load, "common/capital_cover.frag");
    s->solid = scene_program(load, "common/capital_solid.frag");
    s->cover_once = scene_program(load, "common/capital_cover_once.frag");
    s->lamp = scene_geometry_program(load, "common/capital_lamp.vert", "common/capital_lamp.frag");
    s->trail =
        scene_geometry_program(load, "common/capital_trail.vert", "common/capital_trail.frag");
    s->plume =
        scene_geometry_program(load, "common/capital_plume.vert", "common/capital_plume.frag");
}

// Maps the ship's height from above and from below, and blurs both: whatever lies lower than its
// blurred surroundings is shut in by them.
static void bake_occlusion(const capital *s, const scene_frame *f) {
    enum { WIDTH = 512, LENGTH = 1024 };
    const vec3s EXTENT = VEC3(52, 64, 106); // Equal to SHIP_EXTENT in capital_space.glsl.
    gfx_texture relief[2];
    for (int i = 0; i < 2; i++) {
        float looking = i ? 1 : -1; // Down, and then up.
        mat4s plan = {.col = {VEC4(looking / EXTENT.x, 0, 0, 0), VEC4(0, 0, looking / EXTENT.y, 0),
                              VEC4(0, 1 / EXTENT.z, 0, 0), VEC4(0, 0, 0, 1)}};
        relief[i] =
            scene_scratch(f, &(gfx_texture_desc){"relief", WIDTH, LENGTH, .format = GFX_DEPTH});
        capital_map_depth(s, f, plan, relief[i], false); // The ring would roof the decks.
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
    s->sections[index].side = section->side;
}

static void add_outline(capital *s, const scene_frame *f, const mesh_builder *forms) {
    for (int i = 0; i < forms->vertices.count; i++)
        *LIST_PUSH(f->keep, s->outline) = forms->vertices.items[i].position;
}

static lamp_set upload_lamps(const scene_frame *f, const lamp *lamps, int count, int on_hull) {
    lamp_set set = {gfx_buffer_create(f->gfx), count, on_hull};
    gfx_buffer_write(f->gfx, set.buffer, (const vec4s *)lamps, 2 * count);
    return set;
}

static void capital_bake(void *state, const scene_frame *f) {
    capital *s = state;
    shipyard *yard = yard_open(f->scratch);
    capital_design_hull(yard);
    capital_design_engines(yard);
    int hull_beacons = yard->beacons.count, hull_lamps = yard->lamps.count;
    capital_design_ring(yard);

    add_outline(s, f, &yard->sections[YARD_FRAME].mesh);
    add_outline(s, f, &yard->sections[YARD_RING].mesh);
    for (int i = 0; i < YARD_SECTIONS; i++) add_section(s, f, &yard->sections[i]);
    bake_occlusion(s, f);
    mesh_builder craft = {.memory = f->scratch};
    capital_design_skiff(&craft);
    s->models[s->section_count] = instance_model_from(f->gfx, &craft);
    s->instances = gfx_buffer_create(f->gfx);
    s->trails = gfx_buffer_create(f->gfx);
    s->beacons = upload_lamps(f, yard->beacons.items, yard->beacons.count, hull_beacons);
    s->lamps = upload_lamps(f, yard->lamps.items, yard->lamps.count, hull_lamps);

    gfx_texture tile =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"plating", 1024, 1024, .format = GFX_RGBA8,
                                                       .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->plating, .target = tile});
    scene_provide(f, gfx_sampler("plating", tile));
}

const scene_desc capital_part = {
    .name = "capital", .state_size = sizeof(capital), .load = capital_load, .bake = capital_bake};
