// Black hole: down from above the disc until it is edge on and its far side arches over the shadow,
// then in, low over the gas. Lengths are in Schwarzschild radii.
#include "orbits.h"

enum { RING_SEGMENTS = 48 };

typedef struct {
    gfx_program gas, lens, ring;
} blackhole;

static void blackhole_load(void *state, scene_loader *load) {
    blackhole *s = state;
    s->gas = scene_program(load, "scenes/blackhole/gas.frag");
    s->lens = scene_program(load, "scenes/blackhole/lens.frag");
    s->ring =
        scene_geometry_program(load, "scenes/blackhole/ring.vert", "scenes/blackhole/ring.frag");
}

static void blackhole_bake(void *state, const scene_frame *f) {
    const blackhole *s = state;
    gfx_texture map = gfx_texture_create(f->gfx, &(gfx_texture_desc){.label = "disc's gas",
                                                                     .width = 1024,
                                                                     .height = 1024,
                                                                     .format = GFX_RGBA8,
                                                                     .wrap = GFX_WRAP_REPEAT,
                                                                     .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->gas, .target = map});
    scene_provide(f, gfx_sampler("gas_map", map));
    orbits_bake(f, scene_int(f, "steps"));
}

static camera_pose blackhole_camera(const void *state, const scene_frame *f) {
    (void)state;
    float swoop = scene_float(f, "swoop"), p = f->progress;
    float arrival = expf(-5.5f * p), plunge = smootherstep(0.45f, 1.25f, p);
    float range = scene_float(f, "distance") *
                  expf(swoop * (0.6f * arrival + 0.3f * (0.45f - p) - 0.38f * plunge));
    float elevation = glm_rad(90 - scene_float(f, "inclination")) +
                      swoop * (0.42f * (1 - smoothstep(-0.15f, 0.5f, p)) + 0.06f * plunge);
    float azimuth = swoop * 0.5f * (0.5f - p);

    // The hole slides right as it grows, which gives the frame to the disc's bright side.
    vec3s left = vec3_from_angles(azimuth - PI / 2, 0);
    return (camera_pose){.eye = glms_vec3_scale(vec3_from_angles(azimuth, elevation), range),
                         .target = vec3_along(VEC3(0, swoop * 0.7f * plunge, 0), left,
                                              swoop * (0.8f * (1 - arrival) + 1.5f * plunge)),
                         .roll = swoop * (0.34f * smoothstep(-0.1f, 1.2f, p) - 0.02f),
                         .focal = scene_float(f, "focal")};
}

static void blackhole_draw(const void *state, const scene_frame *f) {
    const blackhole *s = state;
    scene_pass(f, &(gfx_pass_desc){.program = s->lens});
    scene_pass(f, &(gfx_pass_desc){.program = s->ring,
                                   .quads = RING_SEGMENTS,
                                   .inputs = GFX_INPUTS(gfx_int("segments", RING_SEGMENTS))});
}

const scene_desc scene_blackhole = {
    .name = "blackhole",
    .state_size = sizeof(blackhole),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("inclination", 86, 0, 180, "Degrees from the disc's axis, at mid-flight"),
            FLOAT_PARAM("distance", 21, 12, 100, "From the hole at mid-flight"),
            FLOAT_PARAM("focal", 2.4f, 1, 10, "Of the camera, in half frame heights"),
            FLOAT_PARAM("swoop", 1, 0, 1, "Size of the camera's move; 0 holds it on the hole"),
            FLOAT_PARAM("lensing", 1, 0.01f, 1.5f, "The hole's mass, as light feels it"),
            FLOAT_PARAM("doppler", 0.75f, 0, 1, "From a film's even disc to physics' lopsided one"),
            FLOAT_PARAM("inner_radius", 3, 1.5f, 8, "Of the disc"),
            FLOAT_PARAM("outer_radius", 13, 8, 30, "Of the disc"),
            FLOAT_PARAM("temperature", 5100, 1500, 20000, "Kelvin at the disc's hottest"),
            FLOAT_PARAM("disc", 1, 0, 4, "Brightness of the disc; 0 removes it"),
            FLOAT_PARAM("jets", 0.6f, 0, 4, "Brightness of the jets, which light at mid-flight"),
            FLOAT_PARAM("stars", 1, 0, 1000, "Brightness of the sky"),
            INT_PARAM("steps", 256, 32, 1024, "Steps in which each orbit is integrated"),
            NOTES_PARAM("snare", "snare", "What makes the hot spots flare"),
            {0}},
    .load = blackhole_load,
    .bake = blackhole_bake,
    .camera = blackhole_camera,
    .draw = blackhole_draw};
