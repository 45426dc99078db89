// Parallax stars: six layers drift left past a gas giant, then speed up into streaks.
#include "common/gas_giant.h"

// star.vert has the same number of layers.
enum { LAYERS = 6, FAR_LAYERS = 3 };

static const float STAR_COUNTS[LAYERS] = {5000, 1500, 330, 100, 32, 8};
static const float PLANET_RADIUS = 1.16f; // In screen units.
static const float PLANET_PARALLAX = 0.088f;
static const float PLANET_GROWTH = 0.11f; // For each screen unit that it moves, as we close in.
static const float AIR_REACH = 1.1f;      // In its radii: nothing of the planet shows beyond this.
static const float FULL_SURGE = 14;       // The added speed at which streaks are longest.

typedef struct {
    gfx_program sky, star, planet, aurora, moon, sun;
    speed_curve pace;
} stars;

static void stars_load(void *state, scene_loader *load) {
    stars *s = state;
    scene_use(load, &part_gas_giant);
    s->sky = scene_program(load, "scenes/stars/sky.frag");
    s->planet = scene_program(load, "scenes/stars/planet.frag");
    s->aurora =
        scene_geometry_program(load, "scenes/stars/aurora.vert", "scenes/stars/aurora.frag");
    s->moon = scene_geometry_program(load, "scenes/stars/moon.vert", "scenes/stars/moon.frag");
    s->sun = scene_geometry_program(load, "scenes/stars/sun.vert", "common/glare.frag");
    s->star = scene_geometry_program(load, "scenes/stars/star.vert", "scenes/stars/star.frag");
}

static float pace_at(float progress, const void *boost) {
    float surge = smoothstep(0.7f, 1, progress);
    return 1 + *(const float *)boost * surge * surge;
}

static void stars_bake(void *state, const scene_frame *f) {
    stars *s = state;
    float boost = scene_float(f, "boost");
    s->pace = speed_curve_from(pace_at, &boost);
}

static void draw_layers(const stars *s, const scene_frame *f, int from, int to) {
    for (int layer = from; layer < to; layer++) {
        float count = scene_float(f, "density") * STAR_COUNTS[layer];
        if (count < 1) continue;
        scene_pass(f, &(gfx_pass_desc){.program = s->star,
                                       .inputs = GFX_INPUTS(gfx_int("layer", layer)),
                                       .quads = (int)count,
                                       .blend = GFX_BLEND_ADD});
    }
}

// With its moon, and the sun that comes out from behind it.
static void draw_planet(const stars *s, const scene_frame *f, float travel) {
    // It crosses the middle of the frame at the same moment in a row of any length.
    float passed = (travel - 0.58f * scene_float(f, "speed") * f->duration) * PLANET_PARALLAX;
    float grown = 1 + PLANET_GROWTH * clamp(passed + 0.8f, -1, 2);
    vec3s disc = VEC3(-passed, -0.36f * grown, PLANET_RADIUS * grown * scene_float(f, "planet"));
    if (disc.z <= 0) return;
    scene_provide(f, gfx_vec3("disc", disc));
    scene_provide(f, gfx_float("passed", passed));

    float scale = (float)f->height / 2, middle = (float)f->width / 2 + disc.x * scale;
    int left = (int)clamp(middle - AIR_REACH * disc.z * scale, 0, (float)f->width);
    int right = (int)clamp(middle + AIR_REACH * disc.z * scale, 0, (float)f->width);
    if (right > left)
        scene_pass(f, &(gfx_pass_desc){.program = s->planet,
                                       .scissor = {left, 0, right - left, f->height},
                                       .blend = GFX_BLEND_OVER});
    scene_pass(f, &(gfx_pass_desc){.program = s->aurora, .quads = 1, .blend = GFX_BLEND_ADD});
    scene_pass(f, &(gfx_pass_desc){.program = s->moon, .quads = 1, .blend = GFX_BLEND_OVER});
    scene_pass(f, &(gfx_pass_desc){.program = s->sun, .quads = 1, .blend = GFX_BLEND_ADD});
}

static void stars_draw(const void *state, const scene_frame *f) {
    const stars *s = state;
    float speed = scene_float(f, "speed");
    float travel = speed * f->duration * speed_curve_travel(&s->pace, f->progress);
    scene_provide(f, gfx_float("travel", travel));
    float pace = speed_curve_speed(&s->pace, f->progress);
    scene_provide(f, gfx_float("pace", pace));
    scene_provide(f, gfx_float("surge", saturate((pace - 1) / FULL_SURGE)));

    scene_pass(f, &(gfx_pass_desc){.program = s->sky});
    draw_layers(s, f, 0, FAR_LAYERS);
    draw_planet(s, f, travel);
    draw_layers(s, f, FAR_LAYERS, LAYERS);
}

const scene_desc scene_stars = {
    .name = "stars",
    .state_size = sizeof(stars),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("speed", 3.2f, 0, 30,
                        "Of the nearest layer, in half frame heights a second"),
            FLOAT_PARAM("boost", 16, 0, 100, "How many times that speed is added by the end"),
            FLOAT_PARAM("density", 1, 0, 8, "Scales the number of stars"),
            FLOAT_PARAM("planet", 1, 0, 2, "Scales the gas giant; 0 removes it"),
            {0}},
    .load = stars_load,
    .bake = stars_bake,
    .draw = stars_draw};
