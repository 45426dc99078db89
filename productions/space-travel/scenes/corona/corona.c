// Giant star: out of hyperspace before a boiling star, then down to its limb, where the greatest of
// five prominences erupts. The star's radius is 1.
#include <orrery/scene.h>

enum { MAP_SIZE = 2048, SMALL_PROMINENCES = 4, GREAT_PROMINENCE_SHARES = 3 };

typedef struct {
    gfx_program magnetism, star, prominence, composite;
} corona;

static void corona_load(void *state, scene_loader *load) {
    corona *s = state;
    s->magnetism = scene_program(load, "scenes/corona/magnetism.frag");
    s->star = scene_program(load, "scenes/corona/star.frag");
    s->prominence = scene_geometry_program(load, "scenes/corona/prominence.vert",
                                           "scenes/corona/prominence.frag");
    s->composite = scene_program(load, "scenes/corona/composite.frag");
}

static void corona_bake(void *state, const scene_frame *f) {
    const corona *s = state;
    gfx_texture map = gfx_texture_create(f->gfx, &(gfx_texture_desc){.label = "star's surface",
                                                                     .width = MAP_SIZE,
                                                                     .height = MAP_SIZE,
                                                                     .format = GFX_RGBA8,
                                                                     .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->magnetism, .target = map});
    scene_provide(f, gfx_sampler("surface_map", map));
}

static camera_pose corona_camera(const void *state, const scene_frame *f) {
    (void)state;
    float braking = expf(-1.3f * f->beat), descent = smootherstep(0.12f, 0.85f, f->progress);
    float altitude = 1.35f * powf(0.29f, descent) * expf(-0.22f * f->progress) + 5 * braking;
    float range = 1 + altitude;

    // At this elevation the pole, where the great prominence stands, lies just inside the limb.
    float elevation = asinf(1 / range) + 0.04f;
    float azimuth = scene_float(f, "orbit") * (f->beat - 0.6f * f->beats) / 8;
    vec3s right = vec3_from_angles(azimuth + PI / 2, 0);
    vec3s target = VEC3(0, 1.06f * smoothstep(-0.2f, 0.72f, f->progress) * (1 - braking), 0);
    return (camera_pose){.eye = glms_vec3_scale(vec3_from_angles(azimuth, elevation), range),
                         .target = vec3_along(target, right, -0.21f * altitude * (1 - braking)),
                         .roll = mix(0.65f, 0.22f, smoothstep(0, 1.1f, f->progress)),
                         .near_clip = 0.01f};
}

static void corona_draw(const void *state, const scene_frame *f) {
    const corona *s = state;
    float scale = scene_float(f, "scale") * by_quality(f, 0.65f, 1, 1);
    gfx_texture star = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->star, .target = star});

    int segments = (int)by_quality(f, 20, 40, 96), ribbons = (int)by_quality(f, 15, 25, 25);
    scene_pass(
        f, &(gfx_pass_desc){
               .program = s->prominence,
               .target = star,
               .blend = GFX_BLEND_OVER,
               .quads = (SMALL_PROMINENCES + GREAT_PROMINENCE_SHARES) * ribbons * segments,
               .inputs = GFX_INPUTS(gfx_int("segments", segments), gfx_int("ribbons", ribbons))});
    scene_pass(f, &(gfx_pass_desc){.program = s->composite,
                                   .inputs = GFX_INPUTS(gfx_sampler("star", star))});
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
            FLOAT_PARAM("orbit", 0.2f, -2, 2, "Radians that the camera circles in eight beats"),
            NOTES_PARAM("flare_notes", "snare", "What sets off a flare"),
            {0}},
    .load = corona_load,
    .bake = corona_bake,
    .camera = corona_camera,
    .draw = corona_draw};
