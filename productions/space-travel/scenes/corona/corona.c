// Giant star: out of hyperspace before a boiling star, then down to its limb, where the greatest of
// five prominences erupts. The star's radius is 1.
#include "common/painted_map.h"

enum { SPOKES = 20, PROMINENCES = 5, SHEETS = 4, DROPS = 750, LOOPS = 48, LOOP_SEGMENTS = 18 };

static const float FOCAL = 1.8f;
static const float ERUPTION_PROGRESS = 0.75f; // Beat 24 of 32.

typedef struct {
    gfx_program magnetism, threads, surface, streamers, prominence, loops, rain, disc, sky, planet;
} corona;

static void corona_load(void *state, scene_loader *load) {
    corona *s = state;
    s->magnetism = scene_program(load, "scenes/corona/magnetism.frag");
    s->threads = scene_program(load, "scenes/corona/threads.frag");
    s->surface =
        scene_geometry_program(load, "scenes/corona/limb.vert", "scenes/corona/surface.frag");
    s->streamers =
        scene_geometry_program(load, "scenes/corona/limb.vert", "scenes/corona/corona.frag");
    s->prominence = scene_geometry_program(load, "scenes/corona/prominence.vert",
                                           "scenes/corona/prominence.frag");
    s->loops = scene_geometry_program(load, "scenes/corona/loops.vert", "scenes/corona/loops.frag");
    s->rain = scene_geometry_program(load, "scenes/corona/rain.vert", "common/streak.frag");
    s->disc = scene_geometry_program(load, "scenes/corona/limb.vert",
                                     "scenes/corona/composite_disc.frag");
    s->sky =
        scene_geometry_program(load, "scenes/corona/limb.vert", "scenes/corona/composite_sky.frag");
    s->planet =
        scene_geometry_program(load, "scenes/corona/planet.vert", "scenes/corona/planet.frag");
}

static void corona_bake(void *state, const scene_frame *f) {
    const corona *s = state;
    painted_map(f, s->magnetism,
                (gfx_texture_desc){"surface_map", 2048, 2048, .format = GFX_RGBA8});
    painted_map(f, s->threads, (gfx_texture_desc){"thread_map", 1024, 1024, .format = GFX_RGBA8});
}

// Seconds since the eruption began. Zero until then.
static float erupted(const scene_frame *f) {
    return fmaxf(f->time - ERUPTION_PROGRESS * f->duration, 0);
}

// The scene is in the frame that turns with the star, so it is the sky that is turned, by this.
static float turned(const scene_frame *f) {
    return scene_float(f, "spin") * (f->beat - 0.6f * f->beats) / 8;
}

// From afar the camera lets the star turn under it. As it comes down it takes up the star's pace,
// and this angle by which it trails falls to zero.
static float trailing(const scene_frame *f) {
    const float IN_STEP = 0.55f; // The progress from which it keeps pace.
    float to_go = fmaxf(IN_STEP - f->progress, 0);
    return scene_float(f, "spin") * f->beats / 8 * to_go * to_go / (2 * IN_STEP);
}

static camera_pose corona_camera(const void *state, const scene_frame *f) {
    (void)state;
    float p = f->progress, braking = expf(-1.3f * f->beat), descent = smootherstep(0.12f, 0.85f, p);
    // The eruption shakes the camera, and tips it up to follow the arch.
    float blast = erupted(f), recoil = 1 - (1 + 1.1f * blast) * expf(-1.1f * blast);
    float shudder = 0.1f * blast * expf(-3 * blast) * sinf(24 * blast);
    float altitude = 1.3f * powf(0.285f, descent) * expf(-0.22f * p) + braking + 0.08f * recoil;
    float range = 1 + altitude;

    // At this elevation the pole, where the great prominence stands, lies just inside the limb.
    float elevation = asinf(1 / range) + 0.04f;
    float azimuth = scene_float(f, "orbit") * (f->beat - 0.6f * f->beats) / 8 - trailing(f);
    vec3s right = vec3_from_angles(azimuth + PI / 2, 0);
    float lift =
        1.06f * smoothstep(-0.3f, 0.72f, p) * (1 - braking) + (0.2f + 0.02f * blast) * recoil;
    float aside = -0.21f * altitude * (1 - braking) * (1 - recoil);
    return (camera_pose){.eye = glms_vec3_scale(vec3_from_angles(azimuth, elevation), range),
                         .target = vec3_along(VEC3(0, lift, 0), right, aside),
                         .roll = mix(0.65f, 0.22f, smoothstep(0, 1.1f, p)) + shudder,
                         .focal = FOCAL * (1 - 0.1f * recoil) / (1 + 0.035f * blast * recoil),
                         .near_clip = 0.01f};
}

static void corona_draw(const void *state, const scene_frame *f) {
    const corona *s = state;
    scene_provide(f, gfx_float("erupted", erupted(f)));
    scene_provide(f, gfx_float("turned", turned(f)));
    scene_provide(f, gfx_float("trailing", trailing(f)));
    scene_provide(f, gfx_int("spokes", SPOKES));
    scene_provide(f, gfx_int("sheets", SHEETS));

    float scale = scene_float(f, "scale") * by_quality(f, 0.65f, 1, 1);
    gfx_texture star = scene_target(f, GFX_RGBA16F, scale);
    gfx_clear(f->gfx, star);
    const gfx_pass_desc layers[] = {
        {.program = s->surface, .quads = SPOKES, .inputs = GFX_INPUTS(gfx_int("outside", false))},
        {.program = s->streamers, .quads = SPOKES, .inputs = GFX_INPUTS(gfx_int("outside", true))},
        {.program = s->prominence, .quads = PROMINENCES * SHEETS},
        {.program = s->loops,
         .quads = LOOPS * LOOP_SEGMENTS,
         .inputs = GFX_INPUTS(gfx_int("segments", LOOP_SEGMENTS))},
        {.program = s->rain, .quads = DROPS}};
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        gfx_pass_desc layer = layers[i];
        layer.target = star, layer.blend = GFX_BLEND_OVER;
        scene_pass(f, &layer);
    }
    for (int outside = 0; outside < 2; outside++)
        scene_pass(f, &(gfx_pass_desc){.program = outside ? s->sky : s->disc,
                                       .quads = SPOKES,
                                       .inputs = GFX_INPUTS(gfx_sampler("star", star),
                                                            gfx_int("outside", outside))});
    scene_pass(f, &(gfx_pass_desc){.program = s->planet, .quads = 1, .blend = GFX_BLEND_OVER});
}

const scene_desc scene_corona = {
    .name = "corona",
    .state_size = sizeof(corona),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("scale", 1, 0.1f, 2, "Size at which the star is drawn, in frames"),
            FLOAT_PARAM("surface", 1, 0, 4, "Brightness of the surface"),
            FLOAT_PARAM("corona", 1, 0, 4, "Brightness of the corona"),
            FLOAT_PARAM("reach", 1, 0.1f, 4, "How far the streamers reach"),
            FLOAT_PARAM("prominences", 1, 0, 4, "Brightness of the five prominences"),
            FLOAT_PARAM("snare", 1, 0, 4, "Strength of the flares"),
            FLOAT_PARAM("spin", 0.4f, -2, 2, "Radians that the star turns in eight beats"),
            FLOAT_PARAM("orbit", 0.16f, -2, 2, "Radians that the camera circles in eight beats"),
            NOTES_PARAM("flare_notes", "snare", "What sets off a flare"),
            {0}},
    .load = corona_load,
    .bake = corona_bake,
    .camera = corona_camera,
    .draw = corona_draw};
