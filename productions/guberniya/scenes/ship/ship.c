// The ship comes down through the storm, opens, and strikes the land.
#include "common/cloudscape/cloudscape.h"
#include "common/land.h"
#include "common/shot.h"
#include "common/squadron/squadron.h"

typedef struct {
    cloudscape storm;
    gfx_program scout, shadows, trace, surface, air, smooth, land, blast, picture;
    const squadron *squadron;
} ship;

static void ship_load(void *state, scene_loader *load) {
    ship *s = state;
    s->storm = cloudscape_load(load, "scenes/ship/storm.grid");
    s->scout = scene_program(load, "scenes/ship/scout.frag");
    s->shadows = scene_program(load, "scenes/ship/shadows.frag");
    s->trace = scene_program(load, "scenes/ship/trace.frag");
    s->surface = scene_program(load, "scenes/ship/surface.frag");
    s->air = scene_program(load, "scenes/ship/air.frag");
    s->smooth = scene_program(load, "common/clouds_smooth.frag");
    s->picture = scene_program(load, "scenes/ship/picture.frag");
    s->land = scene_program(load, "scenes/ship/land.frag");
    s->blast = scene_program(load, "scenes/ship/blast.frag");
    scene_use(load, &land_part);
    s->squadron = scene_use(load, &squadron_part);
}

static void ship_bake(void *state, const scene_frame *f) {
    cloudscape_bake(&((const ship *)state)->storm, f, 3200, 8600, 11000);
}

static float since_strike(const scene_frame *f) { return fmaxf(scene_float(f, "beam") - 1, 0); }

static camera_pose ship_camera(const void *state, const scene_frame *f) {
    (void)state;
    camera_pose pose = scene_shot(f, 20, 60000);
    float age = since_strike(f), shake = 300 * age * expf(-4 * age) + 3 * age * age;
    pose.target.x += shake * sinf(23 * f->time) * sinf(5 * f->time);
    pose.target.y += shake * sinf(31 * f->time) * cosf(7 * f->time);
    return pose;
}

// Draws, and provides the target to the passes that follow.
static void stage(const scene_frame *f, const char *name, gfx_pass_desc pass) {
    scene_pass(f, &pass);
    scene_provide(f, gfx_sampler(name, pass.target));
}

static void draw_air(const ship *s, const scene_frame *f, float scale) {
    static const char *const names[] = {"air_whole", "air_before"};
    gfx_texture rough[2];
    for (int i = 0; i < 2; i++) rough[i] = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->air, .target = rough[0], .target2 = rough[1]});
    for (int i = 0; i < 2; i++)
        stage(f, names[i],
              (gfx_pass_desc){.program = s->smooth,
                              .target = scene_target(f, GFX_RGBA16F, scale),
                              .inputs = GFX_INPUTS(gfx_sampler("rough", rough[i]))});
}

static void draw_hull(const ship *s, const scene_frame *f, float scale, float soft) {
    // Each fold about halves the finest detail, which should stay near the size of a pixel.
    scene_provide(f, gfx_int("folds", (int)clamp(log2f((float)f->height) - 2.8f, 5, 7)));
    gfx_texture mask = scene_target(f, GFX_DEPTH, scale),
                hull = scene_target(f, GFX_RGBA16F, scale);
    stage(f, "traced",
          (gfx_pass_desc){.program = s->trace,
                          .target = scene_target(f, GFX_RGBA32F, scale),
                          .depth = mask,
                          .depth_mode = GFX_DEPTH_REPLACE});
    stage(f, "shadows",
          (gfx_pass_desc){.program = s->shadows, .target = scene_target(f, GFX_RG8, soft)});
    gfx_clear(f->gfx, hull);
    stage(
        f, "hull",
        (gfx_pass_desc){
            .program = s->surface, .target = hull, .depth = mask, .depth_mode = GFX_DEPTH_COVERED});
}

// Only the rows up to a little over the horizon are marched.
static void draw_land(const ship *s, const scene_frame *f, float scale) {
    gfx_texture land = scene_target(f, GFX_RGBA16F, scale),
                distances = scene_target(f, GFX_R16F, scale),
                blast = scene_target(f, GFX_RGBA16F, 0.85f * scale);
    gfx_clear(f->gfx, land);
    gfx_clear(f->gfx, distances);
    stage(f, "land",
          (gfx_pass_desc){.program = s->land,
                          .target = land,
                          .target2 = distances,
                          .scissor = shot_rows_below(f, land, 0.07f)});
    stage(f, "blast",
          (gfx_pass_desc){.program = s->blast,
                          .target = blast,
                          .inputs = GFX_INPUTS(gfx_sampler("land_distances", distances))});
}

static vec2s turn_of(float angle) { return VEC2(cosf(angle), sinf(angle)); }

// The heart swells with each beat, and lightning walks round the eye on every other one.
static void provide_pose(const scene_frame *f) {
    float swell = f->beat_phase * (1 - f->beat_phase) * (1 - f->beat_phase);
    scene_provide(f, gfx_float("heart_power", scene_float(f, "heart") * (0.85f + 2 * swell)));
    scene_provide(f, gfx_vec2("ship_turn", turn_of(0.1f + 0.003f * f->time)));
    scene_provide(f, gfx_vec2("talon_turn", turn_of(mix(-0.17f, 0.62f, scene_float(f, "spread")))));

    float age = 4 * fract(f->beat / 2), flash = expf(-2.2f * age) * (1 + 0.45f * cosf(13 * age));
    vec2s place = glms_vec2_scale(turn_of(0.6f + 2.4f * floorf(f->beat / 2)), 6000);
    scene_provide(f, gfx_vec4("lightning", VEC4(place.x, 5700, place.y, flash)));
}

static void ship_draw(const void *state, const scene_frame *f) {
    const ship *s = state;
    provide_pose(f);
    float soft = by_quality(f, 0.24f, 0.44f, 1);
    stage(f, "scouted",
          (gfx_pass_desc){.program = s->scout, .target = scene_target(f, GFX_R32F, soft)});
    draw_hull(s, f, by_quality(f, 0.54f, 1, 2), soft);
    draw_air(s, f, soft);
    draw_land(s, f, by_quality(f, 0.34f, 0.56f, 2));
    scene_pass(f, &(gfx_pass_desc){.program = s->picture,
                                   .target = f->hdr,
                                   .depth = scene_depth(f),
                                   .depth_mode = GFX_DEPTH_REPLACE});
    squadron_draw(s->squadron, f, scene_vec3(f, "squadron"), glm_rad(scene_float(f, "heading")),
                  240, tanhf(since_strike(f)));
}

const scene_desc scene_ship = {
    .name = "ship",
    .state_size = sizeof(ship),
    .params =
        (const param_desc[]){
            SHOT_PARAMS,
            FLOAT_PARAM("altitude", 6000, 5000, 11000, "Of the talons' hinges, in metres"),
            FLOAT_PARAM("spread", 0.5f, 0, 1, "From a closed bud to open talons"),
            FLOAT_PARAM("heart", 1, 0, 4, "How fiercely it burns"),
            FLOAT_PARAM("beam", 0, 0, 4, "It meets the ground at 1, and then its fire spreads"),
            {"squadron", PARAM_VEC3, {.numbers = {0, 2000, 8000}}, 0, 0, "Where its leader is"},
            FLOAT_PARAM("heading", 0, -180, 170, "The squadron's, in degrees to the left of -z"),
            {0}},
    .load = ship_load,
    .bake = ship_bake,
    .camera = ship_camera,
    .draw = ship_draw};
