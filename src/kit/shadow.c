// Cascaded shadow maps. shaders/kit/shadow.glsl reads them.
#include "kit/instance_plan.h"
#include "kit/shadow_cascade.h"

#include <assert.h>

shadow_cascade shadow_cascade_around(shadow_sphere sphere, vec3s to_light, float reach, int size) {
    mat4s facing = mesh_placement(VEC3(0, 0, 0), to_light, VEC3(0, 1, 0), VEC3(1, 1, 1));
    mat4s to_basis = glms_mat4_transpose(facing);
    vec3s centre = glms_mat4_mulv3(to_basis, sphere.centre, 1);
    // Moved only by whole texels, the map samples a still caster at the same places every frame.
    float radius = sphere.radius, texel = 2 * radius / (float)size;
    centre.x = roundf(centre.x / texel) * texel;
    centre.y = roundf(centre.y / texel) * texel;
    mat4s box = glms_ortho(centre.x - radius, centre.x + radius, centre.y - radius,
                           centre.y + radius, -(centre.z + radius + reach), -(centre.z - radius));
    return (shadow_cascade){glms_mat4_pick3(facing), glms_vec4(centre, radius),
                            glms_mat4_mul(box, to_basis)};
}

shadow_map shadow_begin(const scene_frame *f, const shadow_desc *desc) {
    bool baking = f->keep != NULL;
    shadow_map map = {.size = desc->size};
    if (!map.size) map.size = baking ? 2048 : (int)by_quality(f, 512, 1024, 2048);
    mat4s spheres = {0};
    for (; map.count < SHADOW_CASCADES && desc->cascades[map.count].radius > 0; map.count++) {
        shadow_cascade cascade =
            shadow_cascade_around(desc->cascades[map.count], desc->to_light, desc->reach, map.size);
        map.matrices[map.count] = cascade.to_clip;
        spheres.col[map.count] = cascade.sphere;
        scene_provide(f, gfx_mat3("shadow_basis", cascade.basis));
    }
    assert(map.count > 0);

    gfx_texture_desc atlas = {"shadow map", map.size * map.count, map.size, .format = GFX_SHADOW};
    map.texture = baking ? gfx_texture_create(f->gfx, &atlas) : scene_scratch(f, &atlas);
    gfx_clear(f->gfx, map.texture);
    scene_provide(f, gfx_sampler("shadow_texture", map.texture));
    scene_provide(f, gfx_mat4("shadow_spheres", spheres));
    scene_provide(f, gfx_vec4("shadow_shape", VEC4((float)map.count, (float)map.size, desc->reach,
                                                   desc->softness)));
    return map;
}

void shadow_cast(const scene_frame *f, const shadow_map *map, const instance_batch *batch,
                 gfx_program program) {
    for (int i = 0; i < map->count; i++) {
        gfx_rect square = {i * map->size, 0, map->size, map->size};
        instances_draw_view(f, batch, map->matrices[i],
                            (gfx_pass_desc){
                                .label = "shadow casters",
                                .program = program,
                                .inputs = GFX_INPUTS(gfx_mat4("camera_matrix", map->matrices[i])),
                                .depth = map->texture,
                                .viewport = square,
                                .scissor = square,
                            });
    }
}
