// The planet's surface is baked once. Its air is worked out afresh for each frame's sun, in a
// small table, so a pixel costs four lookups and no marching.
#include "common/planet.h"

enum { MAP_WIDTH = 2816, STARS = 2400 };

struct planet {
    gfx_program map, glow, ground, sky, dawn, stars, shafts, sun;
};

static void planet_load(void *state, scene_loader *load) {
    planet *s = state;
    s->map = scene_program(load, "common/planet_map.frag");
    s->glow = scene_program(load, "common/planet_glow.frag");
    s->ground =
        scene_geometry_program(load, "common/planet_zone.vert", "common/planet_ground.frag");
    s->sky = scene_geometry_program(load, "common/planet_zone.vert", "common/planet_sky.frag");
    s->dawn = scene_geometry_program(load, "common/planet_zone.vert", "common/planet_dawn.frag");
    s->stars = scene_geometry_program(load, "common/planet_stars.vert", "common/capital_lamp.frag");
    s->shafts = scene_program(load, "common/planet_shafts.frag");
    s->sun = scene_geometry_program(load, "common/planet_sun.vert", "common/planet_sun.frag");
}

static void planet_bake(void *state, const scene_frame *f) {
    const planet *s = state;
    gfx_texture map =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"planet", MAP_WIDTH, MAP_WIDTH / 2,
                                                       .format = GFX_RGBA8, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->map, .target = map});
    scene_provide(f, gfx_sampler("planet_map", map));
}

const scene_desc planet_part = {
    .name = "planet", .state_size = sizeof(planet), .load = planet_load, .bake = planet_bake};

// Planet space to world: y is the zenith, and z the bearing of the middle of the map.
static mat3s planet_basis(planet_framing framing) {
    camera_view view = camera_view_from(framing.camera, 1);
    vec3s ray = vec3_along(glms_vec3_scale(view.forward, view.focal), view.right, framing.limb.x);
    ray = glms_vec3_normalize(vec3_along(ray, view.up, framing.limb.y));
    vec3s along = glms_vec3_rotate(view.right, -framing.tilt, view.forward);
    vec3s outward = glms_vec3_normalize(glms_vec3_cross(along, ray));
    float limb = asinf(1 / PLANET_ORBIT) + framing.sink; // From the nadir.
    vec3s zenith = vec3_along(glms_vec3_scale(outward, sinf(limb)), ray, -cosf(limb));
    vec3s x = glms_vec3_rotate(glms_vec3_crossn(zenith, ray), framing.turn, zenith);
    return (mat3s){.col = {x, zenith, glms_vec3_cross(x, zenith)}};
}

// The sky between two angles from the nadir.
static void draw_zone(const scene_frame *f, gfx_program program, float from, float to,
                      gfx_texture solid) {
    enum { AROUND = 40, ACROSS = 2 };
    scene_pass(f,
               &(gfx_pass_desc){.program = program,
                                .inputs = GFX_INPUTS(gfx_vec2("zone", VEC2(from, to)),
                                                     gfx_vec2("zone_cells", VEC2(AROUND, ACROSS))),
                                .target = f->hdr,
                                .depth = solid,
                                .depth_mode = GFX_DEPTH_TEST,
                                .quads = AROUND * ACROSS,
                                .two_sided = true});
}

void planet_draw(const planet *world, const scene_frame *f, planet_framing framing, vec3s sun,
                 gfx_texture solid) {
    mat3s basis = planet_basis(framing);
    scene_provide(f, gfx_mat3("planet_basis", basis));
    vec3s local_sun = glms_mat3_mulv(glms_mat3_transpose(basis), sun);
    local_sun = glms_vec3_normalize(vec3_along(local_sun, VEC3(0, 1, 0), framing.daylight));
    scene_provide(f, gfx_vec3("planet_sun", local_sun));
    scene_provide(f, gfx_vec3("sun_direction", sun));
    scene_provide(f, gfx_float("dawn", framing.dawn));
    scene_provide(f, gfx_vec4("ripple", framing.ripple));

    // The ground that lights a ship is all that it can see, so dusk comes slowly.
    float day = mix(0.5f, 1, smoothstep(-0.3f, 0.6f, glms_vec3_dot(sun, basis.col[1])));
    scene_provide(f, gfx_vec3("planet_light", glms_vec3_scale(VEC3(0.2f, 0.4f, 0.74f), day)));

    gfx_texture glow = scene_scratch(f, &(gfx_texture_desc){"air", .width = 24, .height = 128});
    scene_pass(f, &(gfx_pass_desc){.program = world->glow, .target = glow});
    scene_provide(f, gfx_sampler("planet_glow", glow));

    // One whole level of the map serves the whole disc, which halves the cost of reading it.
    float texels = MAP_WIDTH / ((float)f->height * framing.camera.focal); // To a pixel, roughly.
    scene_provide(f, gfx_float("planet_level", floorf(fmaxf(log2f(texels) + 0.2f, 0))));

    float border = asinf(1.022f / PLANET_ORBIT); // Just above the air.
    draw_zone(f, world->ground, 0, border, solid);
    draw_zone(f, framing.dawn > 0 ? world->dawn : world->sky, border, PI, solid);
    framing.turn = framing.sink = 0; // The stars do not move with the ground.
    scene_pass(f,
               &(gfx_pass_desc){.program = world->stars,
                                .inputs = GFX_INPUTS(gfx_mat3("star_basis", planet_basis(framing))),
                                .target = f->hdr,
                                .depth = solid,
                                .blend = GFX_BLEND_ADD,
                                .depth_mode = GFX_DEPTH_TEST,
                                .quads = STARS});
}

// Smears what blocks the sun away from it. Each stage reaches farther than the last.
static gfx_texture cast_shafts(const planet *world, const scene_frame *f, gfx_texture cover,
                               vec3s sun) {
    const float SCALE = 1 / 3.0f, REACH = 1.05f; // A little more than planet_sun.vert's.
    float unit = 0.5f * SCALE * (float)f->height;
    int left = (int)fmaxf(unit * (f->camera.aspect + sun.x - REACH), 0);
    int bottom = (int)fmaxf(unit * (1 + sun.y - REACH), 0), side = (int)(2 * REACH * unit) + 2;
    gfx_rect around_sun = {left, bottom, side, side};
    gfx_texture source = cover;
    for (int stage = 0; stage < 3; stage++) {
        gfx_texture smeared = scene_target(f, GFX_R8, SCALE);
        scene_pass(f, &(gfx_pass_desc){.program = world->shafts,
                                       .inputs = GFX_INPUTS(gfx_sampler("source", source),
                                                            gfx_int("stage", stage)),
                                       .target = smeared,
                                       .scissor = around_sun});
        source = smeared;
    }
    return source;
}

void planet_draw_sun(const planet *world, const scene_frame *f, vec3s sun, gfx_texture cover) {
    vec3s seen = camera_project(&f->camera, vec3_along(f->camera.eye, sun, 1000));
    float beyond = fmaxf(fabsf(seen.x) - f->camera.aspect, fabsf(seen.y) - 1);
    float presence = seen.z > 0 ? smoothstep(0.5f, 0, beyond) : 0;
    if (presence <= 0) return;
    scene_provide(f, gfx_vec2("sun_point", VEC2(seen.x, seen.y)));
    gfx_texture shafts = cast_shafts(world, f, cover, seen);
    scene_pass(f, &(gfx_pass_desc){.program = world->sun,
                                   .inputs = GFX_INPUTS(gfx_sampler("cover", cover),
                                                        gfx_sampler("shafts", shafts),
                                                        gfx_float("presence", presence)),
                                   .quads = 3,
                                   .blend = GFX_BLEND_ADD});
}
