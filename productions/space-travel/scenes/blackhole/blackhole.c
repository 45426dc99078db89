// Black hole: down from above the disc until it is edge on and its far side arches over the shadow,
// then in, low over the gas, and over the edge. Lengths are in Schwarzschild radii.
#include "common/painted_map.h"
#include "orbits.h"

enum { SKY_SPOKES = 8, RING_SPOKES = 48, DISC_SPOKES = 28, JET_SEGMENTS = 12 };
enum { DUST_CLOUDS = 440, EMBERS = 500 };

typedef struct {
    gfx_program gas, clouds, backdrop; // These paint the maps.
    gfx_program sky, ring, jet, disc, dust, embers;
} blackhole;

static void blackhole_load(void *state, scene_loader *load) {
    blackhole *s = state;
    s->gas = scene_program(load, "scenes/blackhole/gas.frag");
    s->clouds = scene_program(load, "scenes/blackhole/clouds.frag");
    s->backdrop = scene_program(load, "scenes/blackhole/backdrop.frag");
    s->sky = scene_geometry_program(load, "scenes/blackhole/sky.vert", "scenes/blackhole/sky.frag");
    s->ring =
        scene_geometry_program(load, "scenes/blackhole/ring.vert", "scenes/blackhole/ring.frag");
    s->jet = scene_geometry_program(load, "scenes/blackhole/jet.vert", "scenes/blackhole/jet.frag");
    s->disc =
        scene_geometry_program(load, "scenes/blackhole/disc.vert", "scenes/blackhole/disc.frag");
    s->dust =
        scene_geometry_program(load, "scenes/blackhole/dust.vert", "scenes/blackhole/dust.frag");
    s->embers = scene_geometry_program(load, "scenes/blackhole/embers.vert", "common/streak.frag");
}

static void blackhole_bake(void *state, const scene_frame *f) {
    const blackhole *s = state;
    painted_map(f, s->gas, (gfx_texture_desc){"gas_map", 1024, 1024, .format = GFX_RGBA8});
    painted_map(f, s->clouds, (gfx_texture_desc){"cloud_atlas", 2048, 1024, .format = GFX_RGBA8});
    painted_map(f, s->backdrop, (gfx_texture_desc){"backdrop", 2048, 2048, .format = GFX_RG8});
    orbits_bake(f, scene_int(f, "steps"));
}

// The pose at progress `p`.
static camera_pose flight(const scene_frame *f, float p) {
    float swoop = scene_float(f, "swoop"), nearest = 2.3f * scene_float(f, "lensing");
    float arrival = expf(-5.5f * p), skim = smootherstep(0.35f, 0.9f, p);
    float fall = expf(26 * (fminf(p, 1.07f) - 1));
    float closing = 0.55f * arrival + 0.3f * (0.45f - p) - 0.62f * skim - 1.9f * fall;
    float range = mix(nearest, scene_float(f, "distance"), expf(swoop * closing));
    float elevation = glm_rad(90 - scene_float(f, "inclination")) +
                      swoop * (0.4f * (1 - smoothstep(-0.15f, 0.48f, p)) + 0.012f * skim +
                               0.13f * smoothstep(0.88f, 1.08f, p));
    float bank = 0.28f - 0.72f * expf(-3.6f * p) + 0.25f * fall;
    // Over the gas it falls into orbit, so that the clouds keep pace and the sky streams by.
    float carried = fmaxf(p - 0.6f, 0);
    float azimuth = swoop * (0.5f * (0.5f - p) + 5 * carried * carried);

    // The hole slides right as it grows, which gives the frame to the disc's bright side.
    float aside = swoop * (1 - smoothstep(0.93f, 1.03f, p)) * range;
    vec3s left = vec3_from_angles(azimuth - PI / 2, 0);
    return (camera_pose){.eye = glms_vec3_scale(vec3_from_angles(azimuth, elevation), range),
                         .target = vec3_along(VEC3(0, swoop * 0.085f * skim * range, 0), left,
                                              aside * (0.09f * (1 - arrival) + 0.08f * skim)),
                         .roll = swoop * bank,
                         .focal =
                             scene_float(f, "focal") * (1 + swoop * (0.22f * fall - 0.17f * skim))};
}

static camera_pose blackhole_camera(const void *state, const scene_frame *f) {
    (void)state;
    return flight(f, f->progress);
}

static vec3s eye_velocity(const scene_frame *f) {
    const float moment = 0.02f; // Seconds.
    vec3s before = flight(f, f->progress - moment / f->duration).eye;
    return glms_vec3_divs(glms_vec3_sub(f->camera.eye, before), moment);
}

static void lay_over(const scene_frame *f, gfx_program program, int quads) {
    scene_pass(f, &(gfx_pass_desc){.program = program, .quads = quads, .blend = GFX_BLEND_OVER});
}

static void draw_jet(const scene_frame *f, gfx_program program, float pole) {
    scene_pass(f, &(gfx_pass_desc){.program = program,
                                   .quads = JET_SEGMENTS,
                                   .blend = GFX_BLEND_OVER,
                                   .inputs = GFX_INPUTS(gfx_float("pole", pole),
                                                        gfx_int("segments", JET_SEGMENTS))});
}

// Pixels on a triangle's edge are shaded twice, so each fan has as few spokes as it can.
static void draw_fan(const scene_frame *f, gfx_program program, int spokes, gfx_blend blend) {
    scene_pass(f, &(gfx_pass_desc){.program = program,
                                   .quads = spokes,
                                   .blend = blend,
                                   .inputs = GFX_INPUTS(gfx_int("spokes", spokes))});
}

// To a pixel. The thinner the photon ring is drawn, the more it needs. A lighter hole thins it
// twice over: the shadow shrinks, and the disc, being more of its radii away, fills less of the
// ring.
static int ring_rays(const scene_frame *f, float range) {
    const float MOST = 64;
    float lensing = scene_float(f, "lensing");
    float horizon_pixels = 0.5f * (float)f->height * f->camera.focal * lensing / range;
    int rays = horizon_pixels < 28 ? 8 : horizon_pixels < 45 ? 6 : 4;
    if (f->quality == QUALITY_FILM) rays = 32;
    return (int)fminf((float)rays / fminf(lensing * lensing, 1), MOST);
}

// From back to front.
static void blackhole_draw(const void *state, const scene_frame *f) {
    const blackhole *s = state;
    float range = glms_vec3_norm(f->camera.eye);
    float rush = smoothstep(0.88f, 0.98f, f->progress);
    float falling_dark = 1 - 0.8f * rush; // Or the gas would strobe.
    float near_pole = copysignf(1, f->camera.eye.y);
    scene_provide(f, gfx_float("iris", mix(0.7f, 1.15f, smoothstep(5, 18, range)) * falling_dark));
    scene_provide(f, gfx_vec3("eye_bearing", glms_vec3_divs(f->camera.eye, range)));
    scene_provide(f, gfx_float("eye_range", range / scene_float(f, "lensing")));
    scene_provide(f, gfx_int("rays", ring_rays(f, range)));
    scene_provide(f, gfx_int("clouds", DUST_CLOUDS));
    scene_provide(f, gfx_vec3("eye_velocity", eye_velocity(f)));
    scene_provide(f, gfx_float("rush", rush));

    gfx_clear(f->gfx, f->hdr);
    draw_fan(f, s->sky, SKY_SPOKES, GFX_BLEND_NONE);
    draw_fan(f, s->ring, RING_SPOKES, GFX_BLEND_ADD);
    draw_jet(f, s->jet, -near_pole);
    draw_fan(f, s->disc, DISC_SPOKES, GFX_BLEND_OVER);
    draw_jet(f, s->jet, near_pole);
    lay_over(f, s->dust, DUST_CLOUDS);
    lay_over(f, s->embers, EMBERS);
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
            FLOAT_PARAM("temperature", 5100, 1500, 20000,
                        "Kelvin at the disc's hottest; it burns blue from 7000"),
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
