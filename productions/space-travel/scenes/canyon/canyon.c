// Canyon run: dusk on a moon of the ringed giant. The fighter drops off the rim, follows the river
// into the sun, threads an arch, and climbs away over a lake of buttes.
#include "land.h"

typedef struct {
    canyon_land land;
    gfx_program rock, floor, floor_map, sky, sky_map, dust, finish;
} canyon;

static vec3s sun_direction(const scene_frame *f) {
    return vec3_from_angles(scene_float(f, "sun_azimuth"), scene_float(f, "sun_elevation"));
}

// ---- The flight. Everything is keyed to z, so it clears the rock at any speed. ----

// Metres toward the sun's side of the valley, and above its floor.
static const spline_key COURSE[] = {
    {-200, {{0, 175}}}, {0, {{4, 150}}},  {150, {{8, 92}}},  {300, {{10, 26}}}, {420, {{-4, 9}}},
    {560, {{-8, 8}}},   {700, {{0, 17}}}, {850, {{-6, 26}}}, {980, {{0, 17}}},  {1075, {{0, 17}}},
    {1200, {{-2, 9}}},  {1350, {{0, 7}}}, {1500, {{0, 22}}}, {1700, {{0, 90}}}};

static vec3s course_at(float z) {
    return glms_vec3_add(land_valley(z), spline_at(COURSE, COUNT_OF(COURSE), z));
}

static float flown(const scene_frame *f) { return scene_float(f, "speed") * f->time; }

// The roll of a balanced turn: positive to the right.
static float bank_at(const scene_frame *f, float z) {
    const float SPAN = 60;
    float curve = course_at(z + SPAN).x - 2 * course_at(z).x + course_at(z - SPAN).x;
    return -scene_float(f, "bank") * atanf(190 * curve / (SPAN * SPAN));
}

static camera_pose canyon_camera(const void *state, const scene_frame *f) {
    (void)state;
    float z = flown(f), behind = z - scene_float(f, "lag") * 70;
    vec3s eye = course_at(behind), target = course_at(z + 70);
    eye.y += 4;
    target.y = mix(target.y, eye.y, 0.6f) + 14;
    return (camera_pose){.eye = eye,
                         .target = target,
                         .roll = 0.22f * bank_at(f, behind),
                         .focal = 1.6f,
                         .near_clip = 1,
                         .far_clip = 30000};
}

// ---- Drawing ----

// The land and the sky as `view` sees them. Alpha holds the logarithm of the distance.
static gfx_texture draw_view(const canyon *s, const scene_frame *f, gfx_texture color,
                             float reach) {
    gfx_texture_desc size = gfx_texture_info(f->gfx, color);
    size.format = GFX_RGBA32F;
    gfx_texture surface = scene_scratch(f, &size);
    size.format = GFX_DEPTH;
    gfx_texture depth = scene_scratch(f, &size);
    land_draw(&s->land, f, &f->camera, reach, surface, depth);
    scene_pass(f, &(gfx_pass_desc){.program = s->rock,
                                   .target = color,
                                   .inputs = GFX_INPUTS(gfx_sampler("land_surface", surface))});
    return depth;
}

static void draw_sky(const canyon *s, const scene_frame *f, gfx_texture color, gfx_texture depth) {
    scene_pass(
        f, &(gfx_pass_desc){
               .program = s->sky, .target = color, .depth = depth, .depth_mode = GFX_DEPTH_TEST});
}

static void canyon_draw(const void *state, const scene_frame *f) {
    const canyon *s = state;
    float reach = scene_float(f, "terrain_scale") * by_quality(f, 14, 22, 50) *
                  powf((float)f->height / 360, 0.6f);

    // What the water mirrors is what a camera as far below it would see, upside down.
    camera_pose below = canyon_camera(s, f);
    below.eye.y *= -1;
    below.target.y *= -1;
    below.roll *= -1;
    scene_frame mirrored = *f;
    mirrored.camera = camera_view_from(below, f->camera.aspect);
    gfx_texture mirror = scene_target(f, GFX_RGBA16F, by_quality(f, 0.2f, 0.33f, 1));
    draw_sky(s, &mirrored, mirror, draw_view(s, &mirrored, mirror, 0.3f * reach));

    gfx_texture color = scene_target(f, GFX_RGBA16F, by_quality(f, 1, 1, 2));
    gfx_texture depth = draw_view(s, f, color, reach);
    scene_pass(f, &(gfx_pass_desc){.program = s->floor,
                                   .quads = 1,
                                   .target = color,
                                   .depth = depth,
                                   .inputs = GFX_INPUTS(gfx_sampler("mirror", mirror))});
    draw_sky(s, f, color, depth);

    gfx_texture dust = scene_target(f, GFX_RGBA16F, by_quality(f, 0.2f, 0.25f, 0.5f));
    int steps = (int)ceilf((float)scene_int(f, "steps") * by_quality(f, 0.5f, 1, 4));
    scene_provide(f, gfx_sampler("scene_depth", depth));
    scene_pass(f, &(gfx_pass_desc){.program = s->dust,
                                   .target = dust,
                                   .inputs = GFX_INPUTS(gfx_int("dust_steps", steps))});
    scene_pass(f, &(gfx_pass_desc){.program = s->finish,
                                   .inputs = GFX_INPUTS(gfx_sampler("color", color),
                                                        gfx_sampler("dust_light", dust))});
}

static void canyon_load(void *state, scene_loader *load) {
    canyon *s = state;
    land_load(&s->land, load);
    s->rock = scene_program(load, "scenes/canyon/rock.frag");
    s->floor = scene_geometry_program(load, "scenes/canyon/floor.vert", "scenes/canyon/floor.frag");
    s->floor_map = scene_program(load, "scenes/canyon/floor_map.frag");
    s->sky = scene_program(load, "scenes/canyon/sky.frag");
    s->sky_map = scene_program(load, "scenes/canyon/sky_map.frag");
    s->dust = scene_program(load, "scenes/canyon/dust.frag");
    s->finish = scene_program(load, "scenes/canyon/finish.frag");
}

static void canyon_bake(void *state, const scene_frame *f) {
    canyon *s = state;
    scene_provide(f, gfx_vec3("sun_direction", sun_direction(f)));
    land_bake(&s->land, f, sun_direction(f));
    land_bake_map(f, s->floor_map,
                  &(gfx_texture_desc){.label = "floor_map", .width = 768, .height = 1536},
                  (gfx_inputs){0});
    land_bake_map(f, s->sky_map,
                  &(gfx_texture_desc){.label = "dusk_map", .width = 1280, .height = 1280},
                  (gfx_inputs){0});
}

const scene_desc scene_canyon = {
    .name = "canyon",
    .state_size = sizeof(canyon),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("speed", 70, 0, 200, "Metres a second"),
            FLOAT_PARAM("lag", 0.4f, 0.2f, 2, "Seconds by which the camera trails the fighter"),
            FLOAT_PARAM("bank", 1, 0, 3, "How far the fighter leans into turns"),
            FLOAT_PARAM("sun_azimuth", 0.86f, -PI, PI, "Radians left of the valley's course"),
            FLOAT_PARAM("sun_elevation", 0.2f, 0.02f, 1.2f, "Radians above the horizon"),
            INT_PARAM("steps", 20, 1, 128, "Samples along each ray through the dust"),
            FLOAT_PARAM("terrain_scale", 1, 0.25f, 4, "Fineness of the land's mesh"),
            {0}},
    .load = canyon_load,
    .bake = canyon_bake,
    .camera = canyon_camera,
    .draw = canyon_draw};
