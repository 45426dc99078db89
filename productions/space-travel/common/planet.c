// The planet's surface is baked once. Its air is worked out afresh for each frame's sun, in a
// small table, so a pixel costs four lookups and no marching.
#include "common/planet.h"

struct planet {
    gfx_program map, glow, ground, sky, sun;
};

static void planet_load(void *state, scene_loader *load) {
    planet *s = state;
    s->map = scene_program(load, "common/planet_map.frag");
    s->glow = scene_program(load, "common/planet_glow.frag");
    s->ground =
        scene_geometry_program(load, "common/planet_zone.vert", "common/planet_ground.frag");
    s->sky = scene_geometry_program(load, "common/planet_zone.vert", "common/planet_sky.frag");
    s->sun = scene_geometry_program(load, "common/planet_sun.vert", "common/planet_sun.frag");
}

static void planet_bake(void *state, const scene_frame *f) {
    const planet *s = state;
    gfx_texture map = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"planet", 2048, 2048, .format = GFX_RGBA8, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->map, .target = map});
    scene_provide(f, gfx_sampler("planet_map", map));
}

const scene_desc planet_part = {
    .name = "planet", .state_size = sizeof(planet), .load = planet_load, .bake = planet_bake};

vec3s planet_zenith(camera_pose camera, vec2s point, float tilt) {
    camera_view view = camera_view_from(camera, 1);
    vec3s ray = vec3_along(glms_vec3_scale(view.forward, view.focal), view.right, point.x);
    ray = glms_vec3_normalize(vec3_along(ray, view.up, point.y));
    vec3s along = vec3_along(glms_vec3_scale(view.right, cosf(tilt)), view.up, sinf(tilt));
    vec3s outward = glms_vec3_normalize(glms_vec3_cross(along, ray));
    float limb = asinf(1 / PLANET_ORBIT); // From the nadir.
    return vec3_along(glms_vec3_scale(outward, sinf(limb)), ray, -cosf(limb));
}

// The sky between two angles from the nadir.
static void draw_zone(const scene_frame *f, gfx_program program, float from, float to) {
    enum { AROUND = 96, ACROSS = 2 };
    scene_pass(f,
               &(gfx_pass_desc){.program = program,
                                .inputs = GFX_INPUTS(gfx_vec2("zone", VEC2(from, to)),
                                                     gfx_vec2("zone_cells", VEC2(AROUND, ACROSS))),
                                .quads = AROUND * ACROSS,
                                .two_sided = true});
}

void planet_draw(const planet *world, const scene_frame *f, planet_view view) {
    vec3s x = glms_vec3_normalize(glms_vec3_cross(view.zenith, VEC3(0.01f, 0, 1)));
    x = glms_vec3_rotate(x, view.turn, view.zenith);
    mat3s basis = {.col = {x, view.zenith, glms_vec3_cross(x, view.zenith)}};
    scene_provide(f, gfx_mat3("planet_basis", basis));
    scene_provide(f, gfx_vec3("planet_sun", glms_mat3_mulv(glms_mat3_transpose(basis), view.sun)));
    scene_provide(f, gfx_vec3("sun_direction", view.sun));

    // The ground that lights a ship is all that it can see, so dusk comes slowly.
    float day = smoothstep(-0.45f, 0.7f, glms_vec3_dot(view.sun, view.zenith));
    scene_provide(f,
                  gfx_vec3("planet_light", glms_vec3_scale(VEC3(0.2f, 0.38f, 0.7f), 0.1f + day)));

    gfx_texture glow = scene_scratch(f, &(gfx_texture_desc){"air", .width = 48, .height = 128});
    scene_pass(f, &(gfx_pass_desc){.program = world->glow, .target = glow});
    scene_provide(f, gfx_sampler("planet_glow", glow));

    float border = asinf(1.003f / PLANET_ORBIT); // Just above the limb, where the air hides stars.
    draw_zone(f, world->ground, 0, border);
    draw_zone(f, world->sky, border, PI);
}

void planet_draw_sun(const planet *world, const scene_frame *f, planet_view view,
                     gfx_texture depth) {
    if (glms_vec3_dot(view.sun, f->camera.forward) < 0.2f) return;
    scene_pass(f, &(gfx_pass_desc){.program = world->sun,
                                   .inputs = GFX_INPUTS(gfx_sampler("occluders", depth)),
                                   .quads = 1,
                                   .blend = GFX_BLEND_ADD});
}
