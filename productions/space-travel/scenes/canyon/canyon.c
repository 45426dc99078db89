// Canyon run: dusk on a moon of the ringed giant. The land, the river and the sky are drawn with
// their distances; dust is laid over them; and the fighter is tested against their depth.
#include "chase.h"
#include "common/ringed_giant.h"
#include "land.h"
#include "layout.h"
#include "ship.h"

typedef struct {
    canyon_land land;
    canyon_ship ship;
    gfx_program floor_map, sky_map, giant_map, wind_map;
    gfx_program rock, floor, sky, giant, stars, shrink, dust, dust_blur, dust_grow, finish, smear,
        smooth;
} canyon;

enum { STARS = 500 };
static const float SHUTTER = 1.0f / 360; // Seconds.

// ---- Drawing ----

static void look_through(const scene_frame *f) {
    const camera_view *view = &f->camera;
    scene_provide(f, gfx_vec3("camera_eye", view->eye));
    scene_provide(f,
                  gfx_mat3("camera_basis", (mat3s){.col = {view->right, view->up, view->forward}}));
    scene_provide(f, gfx_mat4("camera_matrix", view->matrix));
}

static gfx_texture target_like(const scene_frame *f, gfx_texture model, gfx_format format) {
    gfx_texture_desc desc = gfx_texture_info(f->gfx, model);
    desc.format = format;
    return scene_scratch(f, &desc);
}

static gfx_texture filtered(const scene_frame *f, gfx_program program, float scale,
                            gfx_inputs inputs) {
    gfx_texture result = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = program, .target = result, .inputs = inputs});
    return result;
}

// The part of `target` above the horizon, with a margin for ripples.
static gfx_rect above_horizon(const scene_frame *f, gfx_texture target) {
    const camera_view *view = &f->camera;
    float lowest =
        -(view->forward.y * view->focal + fabsf(view->right.y) * view->aspect) / view->up.y;
    gfx_texture_desc size = gfx_texture_info(f->gfx, target);
    int from = (int)((float)size.height * saturate(0.46f + 0.5f * lowest));
    return (gfx_rect){0, from, size.width, size.height - from};
}

typedef struct {
    gfx_texture color, depth; // In the colour's alpha is the logarithm of the distance.
} land_view;

static land_view halved(const canyon *s, const scene_frame *f, gfx_texture large, float scale) {
    land_view small = {scene_target(f, GFX_RGBA16F, scale), scene_target(f, GFX_DEPTH, scale)};
    scene_pass(f, &(gfx_pass_desc){.program = s->shrink,
                                   .inputs = GFX_INPUTS(gfx_sampler("large", large)),
                                   .target = small.color,
                                   .depth = small.depth,
                                   .depth_mode = GFX_DEPTH_REPLACE});
    return small;
}

// The rock, then the floor if there is a `mirror` for its water, then the sky. Each shades only its
// own pixels. Film is drawn at twice the size.
static land_view draw_view(const canyon *s, const scene_frame *f, float scale, float reach,
                           gfx_texture mirror) {
    bool twice = f->quality == QUALITY_FILM && 2 * scale <= scene_largest_scale(f);
    gfx_texture color = scene_target(f, GFX_RGBA16F, twice ? 2 * scale : scale);
    gfx_texture surface = target_like(f, color, GFX_RGBA32F);
    gfx_texture depth = target_like(f, color, GFX_DEPTH);
    look_through(f);
    land_draw(&s->land, f, &f->camera, reach, surface, depth);

    // The mirror's textures are softer, as its coarse pixels would sparkle.
    float sharpness = (mirror.id ? 2.0f : 3.0f) / ((float)f->height * scale * f->camera.focal);
    gfx_pass_desc pass = {.program = s->rock,
                          .inputs = GFX_INPUTS(gfx_sampler("land_surface", surface),
                                               gfx_sampler("mirror", mirror),
                                               gfx_float("sharpness", sharpness)),
                          .target = color,
                          .depth = depth,
                          .scissor = mirror.id ? (gfx_rect){0} : above_horizon(f, color),
                          .depth_mode = GFX_DEPTH_COVERED};
    scene_pass(f, &pass);
    if (mirror.id) {
        gfx_pass_desc floor = pass;
        floor.program = s->floor;
        floor.quads = 1;
        floor.depth_mode = GFX_DEPTH_NEAREST;
        scene_pass(f, &floor);
    }
    pass.program = s->sky;
    pass.depth_mode = GFX_DEPTH_TEST;
    scene_pass(f, &pass);
    pass.program = s->giant;
    pass.quads = 1;
    pass.blend = GFX_BLEND_ADD;
    scene_pass(f, &pass);
    pass.program = s->stars;
    pass.quads = mirror.id ? STARS : 1;
    scene_pass(f, &pass);
    return twice ? halved(s, f, color, scale) : (land_view){color, depth};
}

// What the water mirrors is what a camera as far below it would see, upside down.
static gfx_texture draw_mirror(const canyon *s, const scene_frame *f, float reach) {
    camera_pose below = chase_camera(f, 0);
    below.eye.y *= -1;
    below.target.y *= -1;
    below.roll *= -1;
    scene_frame mirrored = *f;
    mirrored.camera = camera_view_from(below, f->camera.aspect);
    // Over the lake the reflection is half the picture, and there is little rock to pay for.
    float scale = (chase_over_lake(f) ? 0.55f : 0.4f) * by_quality(f, 0.85f, 0.92f, 1);
    land_view land = draw_view(s, &mirrored, scale, reach, (gfx_texture){0});
    mirrored.hdr = land.color;
    ship_draw_mirrored(&s->ship, &mirrored, land.depth);
    return mirrored.hdr;
}

static gfx_texture draw_dust(const canyon *s, const scene_frame *f) {
    float scale = by_quality(f, 0.2f, 0.25f, 0.33f);
    int steps = (int)ceilf((float)scene_int(f, "steps") * by_quality(f, 0.5f, 0.75f, 4));
    gfx_texture dust = filtered(f, s->dust, scale, GFX_INPUTS(gfx_int("dust_steps", steps)));
    const vec2s AXES[] = {{{1, 0}}, {{0, 1}}};
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        dust = filtered(f, s->dust_blur, scale,
                        GFX_INPUTS(gfx_sampler("dust_light", dust), gfx_vec2("axis", AXES[i])));
    }
    return dust;
}

static void canyon_draw(const void *state, const scene_frame *f) {
    const canyon *s = state;
    scene_provide(f, gfx_mat4("world_to_ship", glms_mat4_inv(chase_placement(f, 0))));
    camera_view before = camera_view_from(chase_camera(f, SHUTTER), f->camera.aspect);
    scene_provide(f, gfx_mat4("shutter_matrix", before.matrix));
    vec3s travel = glms_vec3_sub(f->camera.eye, before.eye);
    scene_provide(f, gfx_vec3("eye_velocity", glms_vec3_divs(travel, SHUTTER)));
    // Small frames get a little more than their share of triangles, to keep the forms' character.
    float reach = 14.5f * scene_float(f, "terrain_scale") * powf((float)f->height / 360, 0.88f);

    // Film's edges are smooth already, and the rest are blended along their silhouettes.
    bool film = f->quality == QUALITY_FILM;
    land_view land = draw_view(s, f, 1, reach, draw_mirror(s, f, 0.28f * reach));
    scene_provide(f, gfx_sampler("color", land.color));
    scene_provide(f, gfx_sampler("dust_light", draw_dust(s, f)));
    scene_provide(
        f, gfx_sampler("grown_dust", filtered(f, s->dust_grow, film ? 1 : 0.5f, (gfx_inputs){0})));

    gfx_pass_desc pass = {.program = s->finish,
                          .target = f->hdr,
                          .depth = scene_target(f, GFX_DEPTH, 1),
                          .depth_mode = GFX_DEPTH_REPLACE};
    scene_pass(f, &pass);
    pass.depth_mode = GFX_DEPTH_TEST;
    gfx_pass_desc smear = pass;
    smear.program = s->smear;
    smear.quads = 1;
    scene_pass(f, &smear);
    pass.program = s->smooth;
    if (!film) scene_pass(f, &pass);
    ship_draw(&s->ship, f, land.depth);
}

// ---- Loading ----

static void canyon_load(void *state, scene_loader *load) {
    canyon *s = state;
    scene_use(load, &part_ringed_giant);
    land_load(&s->land, load);
    ship_load(&s->ship, load);
    s->floor_map = scene_program(load, "scenes/canyon/floor_map.frag");
    s->sky_map = scene_program(load, "scenes/canyon/sky_map.frag");
    s->giant_map = scene_program(load, "scenes/canyon/giant_map.frag");
    s->wind_map = scene_program(load, "scenes/canyon/wind_map.frag");
    s->rock = scene_geometry_program(load, "kit/view.vert", "scenes/canyon/rock.frag");
    s->floor = scene_geometry_program(load, "scenes/canyon/floor.vert", "scenes/canyon/floor.frag");
    s->sky = scene_geometry_program(load, "kit/view.vert", "scenes/canyon/sky.frag");
    s->giant = scene_geometry_program(load, "scenes/canyon/giant.vert", "scenes/canyon/giant.frag");
    s->smear = scene_geometry_program(load, "scenes/canyon/smear.vert", "scenes/canyon/smear.frag");
    s->stars = scene_geometry_program(load, "scenes/canyon/star.vert", "scenes/canyon/star.frag");
    s->shrink = scene_program(load, "scenes/canyon/shrink.frag");
    s->dust = scene_geometry_program(load, "kit/view.vert", "scenes/canyon/dust.frag");
    s->dust_blur = scene_program(load, "scenes/canyon/dust_blur.frag");
    s->dust_grow = scene_geometry_program(load, "kit/view.vert", "scenes/canyon/dust_grow.frag");
    s->finish = scene_program(load, "scenes/canyon/finish.frag");
    s->smooth = scene_program(load, "scenes/canyon/smooth.frag");
}

// Its rings slant up to the right.
static mat3s giant_axes(void) {
    vec3s toward = vec3_from_angles(-0.44f, 0.34f),
          along = glms_vec3_crossn(VEC3(0.4f, 1, 0), toward);
    return (mat3s){.col = {along, glms_vec3_cross(toward, along), toward}};
}

static void canyon_bake(void *state, const scene_frame *f) {
    canyon *s = state;
    vec3s sun = vec3_from_angles(scene_float(f, "sun_azimuth"), scene_float(f, "sun_elevation"));
    scene_provide(f, gfx_vec3("sun_direction", sun));
    scene_provide(f, gfx_mat3("giant_axes", giant_axes()));
    land_bake(&s->land, f, sun);
    land_bake_map(f, s->floor_map,
                  &(gfx_texture_desc){"floor_map", 320, 1024, .format = GFX_RGBA16F},
                  GFX_INPUTS(gfx_vec3("valley", VEC3(MEANDER, WAVELENGTH, MOUTH_Z))));
    land_bake_map(f, s->sky_map, &(gfx_texture_desc){"dusk_map", 1536, 320, .format = GFX_RGBA16F},
                  (gfx_inputs){0});
    land_bake_map(f, s->wind_map,
                  &(gfx_texture_desc){"wind_map", 256, 256, .format = GFX_RGBA8,
                                      .wrap = GFX_WRAP_REPEAT, .mipmaps = true},
                  (gfx_inputs){0});
    land_bake_map(f, s->giant_map,
                  &(gfx_texture_desc){"giant_map", 1472, 640, .format = GFX_RGBA8, .mipmaps = true},
                  (gfx_inputs){0});
}

static camera_pose canyon_camera(const void *state, const scene_frame *f) {
    (void)state;
    return chase_camera(f, 0);
}

static const param_desc PARAMS[] = {
    FLOAT_PARAM("speed", 70, 0, 200, "Metres a second"),
    FLOAT_PARAM("lag", 0.4f, 0.25f, 1, "About how many seconds the camera trails the fighter"),
    FLOAT_PARAM("bank", 1, 0, 3, "How far the fighter leans into turns"),
    FLOAT_PARAM("sun_azimuth", 0.86f, -PI, PI, "Radians left of the valley's course"),
    FLOAT_PARAM("sun_elevation", 0.22f, 0.02f, 1.2f, "Radians above the horizon"),
    INT_PARAM("steps", 16, 1, 128,
              "Samples along each ray through the dust, times 0.5 at low, 0.75 at high, 4 at film"),
    FLOAT_PARAM("terrain_scale", 1, 0.25f, 4, "Fineness of the land's mesh"),
    NOTES_PARAM("kick", "kick", "What makes the engines flare"),
    NOTES_PARAM("snare", "snare", "What thickens the vapour from the wing tips"),
    {0}};

const scene_desc scene_canyon = {.name = "canyon",
                                 .state_size = sizeof(canyon),
                                 .params = PARAMS,
                                 .load = canyon_load,
                                 .bake = canyon_bake,
                                 .camera = canyon_camera,
                                 .draw = canyon_draw};
