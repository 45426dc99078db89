// Draws the mesh's depth from directions all over the sky, and counts those that see each voxel.
#include "common/openness.h"

enum { VIEWS = 16, VIEW_SIZE = 256 };

openness openness_load(scene_loader *load) {
    gfx_program caster = scene_geometry_program(load, "common/openness.vert", NULL);
    return (openness){caster, scene_program(load, "common/openness.grid")};
}

void openness_bake(const openness *programs, const scene_frame *f, gfx_mesh mesh, vec3s centre,
                   vec3s half_size, float voxel) {
    scene_provide(f, gfx_vec4("openness_centre", glms_vec4(centre, voxel)));
    scene_provide(f, gfx_vec3("openness_half_size", half_size));
    gfx_texture atlas = scene_scratch(
        f, &(gfx_texture_desc){"sky views", VIEWS * VIEW_SIZE, VIEW_SIZE, .format = GFX_SHADOW});
    gfx_clear(f->gfx, atlas);
    for (int i = 0; i < VIEWS; i++)
        scene_pass(f, &(gfx_pass_desc){.program = programs->caster,
                                       .inputs = GFX_INPUTS(gfx_int("view", i)),
                                       .depth = atlas,
                                       .viewport = {i * VIEW_SIZE, 0, VIEW_SIZE, VIEW_SIZE},
                                       .mesh = mesh});

    vec3s count = glms_vec3_scale(half_size, 2 / voxel);
    gfx_texture volume =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"openness", (int)count.x, (int)count.y,
                                                       (int)count.z, .format = GFX_R8});
    scene_pass(f, &(gfx_pass_desc){.program = programs->gather,
                                   .inputs = GFX_INPUTS(gfx_sampler("atlas", atlas)),
                                   .target = volume});
    scene_provide(f, gfx_sampler("openness_volume", volume));
}
