// Parallax stars: six layers drift left past a gas giant, then speed up into streaks.
#include "common/gas_giant.h"

// star.vert has the same number of layers.
enum { LAYERS = 6, FAR_LAYERS = 3 };

static const float STAR_COUNTS[LAYERS] = {5000, 1700, 520, 90, 34, 13};
static const float PLANET_RADIUS = 1.16f; // In screen units.
static const float PLANET_PARALLAX = 0.33f;
static const float AIR_REACH = 1.1f; // In its radii: nothing of the planet shows beyond this.

typedef struct {
    gfx_program sky, star, planet;
    speed_curve pace;
} stars;

static void stars_load(void *state, scene_loader *load) {
    stars *s = state;
    scene_use(load, &part_gas_giant);
    s->sky = scene_program(load, "scenes/stars/sky.frag");
    s->planet = scene_program(load, "scenes/stars/planet.frag");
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

static void draw_planet(const stars *s, const scene_frame *f, float travel) {
    // It crosses the middle of the frame at the same moment in a row of any length.
    float passed = (travel - 0.6f * scene_float(f, "speed") * f->duration) * PLANET_PARALLAX;
    vec3s disc = VEC3(-passed, -0.36f, PLANET_RADIUS * scene_float(f, "planet"));
    float scale = (float)f->height / 2, middle = (float)f->width / 2 + disc.x * scale;
    int left = (int)clamp(middle - AIR_REACH * disc.z * scale, 0, (float)f->width);
    int right = (int)clamp(middle + AIR_REACH * disc.z * scale, 0, (float)f->width);
    if (right <= left) return;
    scene_pass(f, &(gfx_pass_desc){.program = s->planet,
                                   .inputs = GFX_INPUTS(gfx_vec3("disc", disc)),
                                   .scissor = {left, 0, right - left, f->height},
                                   .blend = GFX_BLEND_OVER});
}

static void stars_draw(const void *state, const scene_frame *f) {
    const stars *s = state;
    float speed = scene_float(f, "speed");
    float travel = speed * f->duration * speed_curve_travel(&s->pace, f->progress);
    scene_provide(f, gfx_float("travel", travel));
    scene_provide(f, gfx_float("pace", speed_curve_speed(&s->pace, f->progress)));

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
            FLOAT_PARAM("speed", 0.85f, 0, 8,
                        "Of the nearest layer, in half frame heights a second"),
            FLOAT_PARAM("boost", 22, 0, 100, "How many times that speed is added by the end"),
            FLOAT_PARAM("density", 1, 0, 8, "Scales the number of stars"),
            FLOAT_PARAM("planet", 1, 0, 2, "Scales the gas giant; 0 removes it"),
            {0}},
    .load = stars_load,
    .bake = stars_bake,
    .draw = stars_draw};
