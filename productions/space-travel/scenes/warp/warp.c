// Warp: stars in a hollow cylinder stretch into streaks as the camera rolls into hyperspace.
// The ship flies toward -z. A star's place follows from the distance travelled.
#include <orrery/scene.h>

static const float INNER_RADIUS = 0.5f, OUTER_RADIUS = 42, NEAREST = 0.25f;
static const float FINEST = 0.003f; // A faint star's radius, in screen units.

typedef struct {
    float x, y;
    float start; // Its share of the cylinder's length.
    float luminosity, heat;
} star;

typedef struct {
    vec4s ends; // Tail and head, in screen units.
    vec4s look; // Peak brightness, radius and heat.
} streak;

typedef struct {
    gfx_program tunnel, enlarge, streak;
    gfx_buffer streaks;
    speed_curve haste;
    const star *stars;
    int star_count;
} warp;

static void warp_load(void *state, scene_loader *load) {
    warp *s = state;
    s->tunnel = scene_program(load, "scenes/warp/tunnel.frag");
    s->enlarge = scene_program(load, "common/enlarge.frag");
    s->streak = scene_geometry_program(load, "scenes/warp/streak.vert", "scenes/warp/streak.frag");
}

// From 0 at cruise to 1 at top speed.
static float haste_at(float progress, const void *user) {
    (void)user;
    return powf(smoothstep(0.14f, 0.72f, progress), 3);
}

static void warp_bake(void *state, const scene_frame *f) {
    warp *s = state;
    s->haste = speed_curve_from(haste_at, NULL);
    s->streaks = gfx_buffer_create(f->gfx);
    s->star_count = scene_int(f, "stars");
    star *stars = ARENA_NEW(f->keep, star, s->star_count);
    for (uint32_t id = 0; id < (uint32_t)s->star_count; id++) {
        float angle = TAU * hash_unit(id, 0);
        float radius = mix(INNER_RADIUS, OUTER_RADIUS, powf(hash_unit(id, 1), 0.6f));
        stars[id] = (star){radius * cosf(angle), radius * sinf(angle), hash_unit(id, 2),
                           1 / (hash_unit(id, 3) + 0.002f), hash_unit(id, 4)};
    }
    s->stars = stars;
}

// The distance that top speed alone would have covered, in seconds of it.
static float hasted_seconds(const warp *s, const scene_frame *f) {
    return speed_curve_travel(&s->haste, f->progress) * f->duration;
}

static camera_pose warp_camera(const void *state, const scene_frame *f) {
    // The view starts off the heading and swings onto it, and the lens widens with speed.
    float aside = 1 - smootherstep(-0.2f, 0.85f, f->progress);
    float widening = 1 - 0.3f * smootherstep(0.3f, 0.8f, f->progress);
    return (camera_pose){.target = VEC3(-0.3f * aside, 0.1f * aside, -1),
                         .roll = 0.03f * f->time + 0.65f * hasted_seconds(state, f),
                         .focal = scene_float(f, "focal") * widening};
}

// Lists the streaks that are in the frame and bright enough to see: about one star in six.
static int list_streaks(const warp *s, const scene_frame *f, streak *streaks) {
    float cruise = scene_float(f, "cruise_speed"), boost = cruise * (scene_float(f, "hyper") - 1);
    float haste = speed_curve_speed(&s->haste, f->progress), depth = scene_float(f, "depth");
    float laps = (cruise * f->time + boost * hasted_seconds(s, f)) / depth;
    float trail = (cruise + boost * haste) * scene_float(f, "shutter");
    float gain = (1 + 3 * haste) * (1 + 0.35f * scene_pulse(f, "snare", 7));
    float faintest = by_quality(f, 0.06f, 0.035f, 0.035f);

    int count = 0;
    for (const star *it = s->stars; it < s->stars + s->star_count; it++) {
        float along = fract(it->start - laps), z = NEAREST + along * depth;
        float flux = gain * it->luminosity * smoothstep(1, 0.75f, along) / (z + 0.004f * z * z);
        if (flux < faintest) continue;
        vec3s tail = camera_project(&f->camera, VEC3(it->x, it->y, -z - trail));
        if (tail.z < NEAREST || fabsf(tail.x) > f->camera.aspect + 0.05f || fabsf(tail.y) > 1.05f)
            continue;
        // A head that has left the frame is held back, so that it never passes behind the camera.
        float head_z = fmaxf(z, fminf(0.4f * hypotf(it->x, it->y), z + trail));
        vec3s head = camera_project(&f->camera, VEC3(it->x, it->y, -head_z));
        if (head.z <= 0) continue;

        // Its light is spread over its length, less harshly than a true exposure would have it.
        float length = hypotf(head.x - tail.x, head.y - tail.y);
        float peak = flux / (1 + 0.12f * length / FINEST) - faintest;
        if (peak <= 0) continue;
        float radius = FINEST * (1 + 0.45f * sqrtf(sqrtf(flux)));
        streaks[count++] = (streak){VEC4(tail.x, tail.y, head.x, head.y),
                                    VEC4(fminf(2 * peak, 40), radius, it->heat, 0)};
    }
    return count;
}

static void warp_draw(const void *state, const scene_frame *f) {
    const warp *s = state;
    scene_provide(f, gfx_float("haste", speed_curve_speed(&s->haste, f->progress)));
    scene_provide(f, gfx_float("tunnel", smoothstep(0.42f, 0.82f, f->progress)));

    gfx_texture glow = scene_target(f, GFX_RGBA16F, by_quality(f, 0.35f, 0.5f, 1));
    gfx_inputs flow = GFX_INPUTS(gfx_float("flow", 0.42f * hasted_seconds(s, f)));
    scene_pass(f, &(gfx_pass_desc){.program = s->tunnel, .target = glow, .inputs = flow});
    scene_pass(f, &(gfx_pass_desc){.program = s->enlarge,
                                   .inputs = GFX_INPUTS(gfx_sampler("smaller", glow))});

    streak *streaks = ARENA_NEW(f->scratch, streak, s->star_count);
    int count = list_streaks(s, f, streaks);
    if (count == 0) return;
    gfx_buffer_write(f->gfx, s->streaks, &streaks->ends, 2 * count);
    scene_pass(
        f, &(gfx_pass_desc){
               .program = s->streak, .buffer = s->streaks, .blend = GFX_BLEND_ADD, .quads = count});
}

const scene_desc scene_warp = {
    .name = "warp",
    .state_size = sizeof(warp),
    .params =
        (const param_desc[]){
            INT_PARAM("stars", 60000, 1, 500000, "Stars in the cylinder"),
            FLOAT_PARAM("cruise_speed", 3, 0, 20, "Units a second before the jump"),
            FLOAT_PARAM("hyper", 40, 1, 200, "Top speed, as a multiple of cruise"),
            FLOAT_PARAM("shutter", 0.06f, 0, 0.5f, "Seconds of motion in a streak"),
            FLOAT_PARAM("depth", 120, 10, 500, "Length of the cylinder"),
            FLOAT_PARAM("focal", 1.6f, 0.5f, 4, "Of the lens at cruise, in half frame heights"),
            NOTES_PARAM("snare", "snare", "What makes the stars flare"),
            {0}},
    .load = warp_load,
    .bake = warp_bake,
    .camera = warp_camera,
    .draw = warp_draw};
