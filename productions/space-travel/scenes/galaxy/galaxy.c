// Galaxy: a grand spiral seen from above, then a dive into its disc and a run toward the core.
// Everything is in the frame that turns with the arms, where the disc is 1 in radius.
#include "common/spiral.h"

enum { ORBITS = 1000, FIELD_STARS = 5000, STARS_PER_GIANT = 64 };

typedef struct {
    spiral galaxy;
    gfx_program field, disc, spread, stars;
} galaxy;

static void galaxy_load(void *state, scene_loader *load) {
    galaxy *s = state;
    s->galaxy = spiral_load(load);
    s->field = scene_geometry_program(load, "scenes/galaxy/field.vert", "scenes/galaxy/field.frag");
    s->disc = scene_program(load, "scenes/galaxy/disc.frag");
    s->spread = scene_program(load, "scenes/galaxy/spread.frag");
    s->stars = scene_geometry_program(load, "scenes/galaxy/stars.vert", "common/star_point.frag");
}

static void galaxy_bake(void *state, const scene_frame *f) {
    const galaxy *s = state;
    spiral_bake(&s->galaxy, f,
                (spiral_desc){.map_size = 2048,
                              .stars = scene_int(f, "stars"),
                              .twist = scene_float(f, "twist"),
                              .gas = scene_float(f, "gas")});
}

static camera_pose galaxy_camera(const void *state, const scene_frame *f) {
    (void)state;
    return spiral_flight(f->progress);
}

// From above, the disc is a sheet that takes one step at every pixel. As the view grazes it, it
// gains depth and steps, and pays for them with pixels.
static void draw_disc(const galaxy *s, const scene_frame *f, float depth) {
    float steps = mix(1, by_quality(f, 14, 26, 72), depth);
    float scale = mix(1, by_quality(f, 0.33f, 0.5f, 1), smoothstep(0, 0.5f, depth));
    gfx_texture marched = scene_target(f, GFX_RGBA16F, 1);
    gfx_rect corner = {0, 0, (int)ceilf((float)f->width * scale),
                       (int)ceilf((float)f->height * scale)};
    scene_provide(f, gfx_float("march_scale", scale));
    scene_pass(f, &(gfx_pass_desc){.program = s->disc,
                                   .target = marched,
                                   .scissor = corner,
                                   .inputs = GFX_INPUTS(gfx_float("march_steps", steps))});
    scene_pass(f, &(gfx_pass_desc){.program = s->spread,
                                   .blend = GFX_BLEND_OVER,
                                   .inputs = GFX_INPUTS(gfx_sampler("marched", marched))});
}

static void draw_stars(const galaxy *s, const scene_frame *f) {
    const float radius = 0.13f;
    int stars = scene_int(f, "stars"), giants = max_int(stars / STARS_PER_GIANT, 1);
    vec3s centre = vec3_along(f->camera.eye, f->camera.forward, 0.8f * radius);
    float presence = smoothstep(0.25f, 0.1f, f->camera.eye.y);
    float share = fminf(radius / (PI * hypotf(centre.x, centre.z)), 1);
    int orbits = presence > 0 ? 300 : 0, along = (int)(share * (float)stars / ORBITS);
    scene_pass(f, &(gfx_pass_desc){
                      .program = s->stars,
                      .blend = GFX_BLEND_ADD,
                      .points = giants + orbits * along,
                      .inputs = GFX_INPUTS(
                          gfx_int("giants", giants),
                          gfx_vec2("near_size", VEC2((float)max_int(orbits, 1), (float)along)),
                          gfx_vec4("near_patch", VEC4(centre.x, centre.z, radius, presence)))});
}

static void galaxy_draw(const void *state, const scene_frame *f) {
    const galaxy *s = state;
    float depth = fmaxf(smoothstep(0.62f, 0.1f, -f->camera.forward.y), 0.002f);
    scene_provide(f, gfx_float("disc_depth", depth));
    gfx_clear(f->gfx, f->hdr);
    scene_pass(f,
               &(gfx_pass_desc){.program = s->field, .blend = GFX_BLEND_ADD, .quads = FIELD_STARS});
    draw_disc(s, f, depth);
    draw_stars(s, f);
}

const scene_desc scene_galaxy = {
    .name = "galaxy",
    .state_size = sizeof(galaxy),
    .params =
        (const param_desc[]){
            INT_PARAM("stars", SPIRAL_STARS, 1000, 4000000, "Stars on their orbits"),
            FLOAT_PARAM("twist", SPIRAL_TWIST, 0, 8, "How tightly the orbits wind the arms"),
            FLOAT_PARAM("gas", 1, 0, 4, "Light of the pink nurseries"),
            FLOAT_PARAM("dust", 1, 0, 4, "Darkness of the lanes"),
            {0}},
    .load = galaxy_load,
    .bake = galaxy_bake,
    .camera = galaxy_camera,
    .draw = galaxy_draw};
