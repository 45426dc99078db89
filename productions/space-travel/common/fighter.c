// Bakes the fighter, places it, and draws the light that it gives off.
#include "common/fighter.h"

enum { PAINT_SIZE = 1536, LAMP_COUNT = 7 };
enum { DETAILED_FROM = 500 }; // Rows of pixels in the frame. With fewer, small parts only sparkle.

static void fighter_load(void *state, scene_loader *load) {
    fighter *s = state;
    s->caster = scene_geometry_program(load, "kit/mesh.vert", NULL);
    s->paint = scene_program(load, "common/fighter_paint.frag");
    s->plume = scene_geometry_program(load, "kit/mesh.vert", "common/fighter_plume.frag");
    s->lamps = scene_geometry_program(load, "common/fighter_lamp.vert", "common/fighter_lamp.frag");
}

static void fighter_bake(void *state, const scene_frame *f) {
    fighter *s = state;
    mesh_builder hull = {.memory = f->scratch}, plain_hull = hull, plumes = hull;
    fighter_build_hull(&hull, true);
    fighter_build_hull(&plain_hull, false);
    fighter_build_plumes(&plumes);
    s->hull = instance_model_from(f->gfx, &hull);
    s->plain_hull = instance_model_from(f->gfx, &plain_hull);
    s->plumes = instance_model_from(f->gfx, &plumes);
    s->buffer = gfx_buffer_create(f->gfx);

    gfx_texture paint =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"fighter's paint", PAINT_SIZE, PAINT_SIZE,
                                                       .format = GFX_RGBA8, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->paint, .target = paint});
    scene_provide(f, gfx_sampler("fighter_paint", paint));
}

const scene_desc fighter_part = {
    .name = "fighter", .state_size = sizeof(fighter), .load = fighter_load, .bake = fighter_bake};

mat4s fighter_placement(vec3s position, vec3s forward, float bank, float scale) {
    return glms_rotate_z(
        mesh_placement(position, forward, VEC3(0, 1, 0), VEC3(scale, scale, scale)), bank);
}

instance_batch fighter_batch(const scene_frame *f, const fighter *ship, mat4s placement,
                             float thrust) {
    instance_batch batch = {.models = f->height >= DETAILED_FROM ? &ship->hull : &ship->plain_hull,
                            .buffer = ship->buffer};
    *LIST_PUSH(f->scratch, batch.list) = (instance){placement, .data = VEC4(thrust, 0, 0, 0)};
    return batch;
}

void fighter_draw_glow(const scene_frame *f, const fighter *ship, const instance_batch *batch,
                       gfx_texture depth) {
    const instance *flying = batch->list.items;
    vec3s eye = glms_mat4_mulv3(glms_mat4_inv(flying->transform), f->camera.eye, 1);
    gfx_pass_desc pass = {
        .program = ship->plume,
        .inputs =
            GFX_INPUTS(gfx_vec3("eye_in_model", eye), gfx_mat4("placement", flying->transform),
                       gfx_float("thrust", flying->data.x)),
        .target = f->hdr,
        .depth = depth,
        .depth_mode = GFX_DEPTH_TEST,
        .blend = GFX_BLEND_ADD,
    };
    instance_batch plumes = *batch;
    plumes.models = &ship->plumes;
    instances_draw(f, &plumes, &pass);
    pass.program = ship->lamps;
    pass.quads = LAMP_COUNT;
    scene_pass(f, &pass);
}
