// Supernova, in three acts: a giant grows unstable and collapses; the flash lands a third of the
// way through the row; the shell races out and cools round a pulsar.
//
// The shell keeps its shape as it grows, so its gas and its filaments are baked once.
#include "common/remnant.h"

enum { EJECTA_SIZE = 64, RINGS = 3, RING_QUADS = 96 };

static const float giant_radius = 22, collapse_seconds = 1.2f, pulsar_wakes_seconds = 3;
static const float watch_range = 82, shock_arrives_seconds = 3.84f; // Two bars after the flash.

typedef struct {
    const remnant *remnant;
    gfx_program ejecta, ring_map, giant, gas, compose, ring, beams, shards, glare, shafts, planet;
} supernova;

static void supernova_load(void *state, scene_loader *load) {
    supernova *s = state;
    s->remnant = scene_use(load, &remnant_part);
    s->ejecta = scene_program(load, "scenes/supernova/ejecta.grid");
    s->ring_map = scene_program(load, "scenes/supernova/ring_map.frag");
    s->giant = scene_program(load, "scenes/supernova/giant.frag");
    s->gas = scene_program(load, "scenes/supernova/gas.frag");
    s->compose = scene_program(load, "scenes/supernova/compose.frag");
    s->glare = scene_program(load, "scenes/supernova/glare.frag");
    s->shafts = scene_program(load, "scenes/supernova/shafts.frag");
    s->planet = scene_geometry_program(load, "scenes/supernova/planet.vert",
                                       "scenes/supernova/planet.frag");
    s->ring =
        scene_geometry_program(load, "scenes/supernova/ring.vert", "scenes/supernova/ring.frag");
    s->beams =
        scene_geometry_program(load, "scenes/supernova/beams.vert", "scenes/supernova/beams.frag");
    s->shards = scene_geometry_program(load, "scenes/supernova/shards.vert",
                                       "scenes/supernova/shards.frag");
}

static void supernova_bake(void *state, const scene_frame *f) {
    const supernova *s = state;
    gfx_texture ejecta =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"ejecta", EJECTA_SIZE, EJECTA_SIZE,
                                                       EJECTA_SIZE, .format = GFX_RGBA8});
    scene_pass(f, &(gfx_pass_desc){.program = s->ejecta, .target = ejecta});
    scene_provide(f, gfx_sampler("ejecta", ejecta));
    gfx_texture ring =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"ring", 3072, 384, .format = GFX_RGBA8,
                                                       .wrap = GFX_WRAP_REPEAT_X, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->ring_map, .target = ring});
    scene_provide(f, gfx_sampler("ring_map", ring));
}

// Seconds since the flash. The millisecond keeps rounding from darkening the beat's own frame.
static float blast_age(const scene_frame *f) {
    return (f->beat / f->beats - 1.0f / 3) * f->duration + 0.001f;
}

static float shock_radius(float age) {
    return age > 0 ? watch_range * powf(age / shock_arrives_seconds, 0.8f) : 0;
}

// A jolt that starts at zero and rings down.
static float shudder(float seconds) {
    return seconds > 0 ? expf(-2.2f * seconds) * (1 - expf(-25 * seconds)) : 0;
}

// It stands its ground while the ring sweeps under it and the shell breaks over it, drifts among
// the fingers, and draws back only at the end, to where the next scene has the remnant.
static camera_pose supernova_camera(const void *state, const scene_frame *f) {
    (void)state;
    float age = blast_age(f), opening = smoothstep(-0.12f, 0.34f, f->progress);
    float inside = smootherstep(3, 12, age), leaving = smootherstep(10.4f, 16.6f, age);
    float range = watch_range * mix(0.9f, 1, smoothstep(-0.3f, 0.5f, f->progress)) *
                  (1 + 0.06f * inside) * powf(9, leaving);
    vec3s way =
        vec3_from_angles(0.2f * (f->progress - 0.36f) - 0.6f * inside + 0.38f * leaving, 0.16f);

    vec3s aim = VEC3(-0.24f * (1 - opening) + mix(0.42f * inside, -0.1f, leaving),
                     -0.07f * (1 - opening) - 0.05f * inside, 0);
    float shake = 0.02f * shudder(age) + 0.045f * shudder(age - shock_arrives_seconds);
    aim.x += shake * sinf(31 * age) * cosf(13 * age);
    aim.y += shake * sinf(24 * age);
    return (camera_pose){.eye = glms_vec3_scale(way, range),
                         .target = glms_vec3_scale(aim, range),
                         .roll = mix(0.05f, 0.3f, f->progress) + 0.6f * inside - 0.4f * leaving,
                         .focal = scene_float(f, "focal") * mix(2, 1.35f, opening) *
                                  mix(1, 0.68f, smootherstep(-0.2f, 2, age))};
}

static void add_quads(const scene_frame *f, gfx_program program, int quads, gfx_texture target) {
    if (quads == 0) return;
    scene_pass(f,
               &(gfx_pass_desc){
                   .program = program, .target = target, .quads = quads, .blend = GFX_BLEND_ADD});
}

static float collapse_at(float age) {
    return age < 0 ? powf(saturate(1 + age / collapse_seconds), 2) : 0;
}

static float fireball_heat(float age) { return 1 - smoothstep(0, 6, age); }

static vec3s pulsar_beam(const scene_frame *f, float age) {
    float strength = smoothstep(pulsar_wakes_seconds, pulsar_wakes_seconds + 2.5f, age);
    return glms_vec3_scale(vec3_from_angles(TAU * f->beat / 8, 0.7f), strength);
}

// The uniforms of blast.glsl.
static void provide_blast(const scene_frame *f, float age) {
    float collapse = collapse_at(age), unrest = smoothstep(-8, -1, age);
    float swell = 1 + (0.012f + 0.035f * unrest) * sinf(PI * f->beat * (0.4f + 0.02f * f->beat));
    float star_radius = 0.1f + giant_radius * swell * (1 - smoothstep(0, 0.8f, collapse));

    scene_provide(f, gfx_float("age", age));
    scene_provide(f, gfx_float("radius", shock_radius(age)));
    scene_provide(f, gfx_float("earlier_radius", 0.99f * shock_radius(age - 0.12f)));
    scene_provide(f, gfx_float("heat", fireball_heat(age)));
    scene_provide(f, gfx_float("throb", scene_pulse(f, "kick", 5)));
    scene_provide(f, gfx_float("unrest", unrest));
    scene_provide(f, gfx_float("collapse", collapse));
    scene_provide(f, gfx_float("flash", age > 0 ? 12 * expf(-6 * age) : 0));
    scene_provide(f, gfx_float("impact", shudder(age - shock_arrives_seconds)));
    scene_provide(f, gfx_float("star_radius", star_radius));
    scene_provide(f, gfx_vec3("beam", pulsar_beam(f, age)));
}

static gfx_texture draw_shafts(const supernova *s, const scene_frame *f) {
    const float octaves = 2.2f, scale = by_quality(f, 0.25f, 0.33f, 0.5f),
                taps = by_quality(f, 7, 9, 16);
    gfx_texture glare = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->glare, .target = glare});
    for (int run = 0; run < 2; run++) {
        gfx_texture blurred = scene_target(f, GFX_RGBA16F, scale);
        gfx_inputs inputs =
            GFX_INPUTS(gfx_sampler("glare", glare), gfx_int("shaft_taps", (int)taps),
                       gfx_float("shaft_octaves", run == 0 ? octaves / taps : octaves));
        scene_pass(f, &(gfx_pass_desc){.program = s->shafts, .inputs = inputs, .target = blurred});
        glare = blurred;
    }
    return glare;
}

// Lays `front`, the giant or the filaments, over the gas and the sky, and draws rays from it.
static void compose(const supernova *s, const scene_frame *f, gfx_texture front, gfx_texture gas) {
    scene_provide(f, gfx_sampler("front_layer", front));
    gfx_inputs inputs =
        GFX_INPUTS(gfx_sampler("shafts", draw_shafts(s, f)), gfx_sampler("gas_layer", gas));
    scene_pass(f, &(gfx_pass_desc){.program = s->compose, .inputs = inputs});
}

static gfx_texture clear_layer(const scene_frame *f, float scale) {
    gfx_texture layer = scene_target(f, GFX_RGBA16F, scale);
    gfx_clear(f->gfx, layer);
    return layer;
}

static void draw_giant(const supernova *s, const scene_frame *f) {
    gfx_texture giant = scene_target(f, GFX_RGBA16F, by_quality(f, 0.75f, 1, 1));
    scene_pass(f, &(gfx_pass_desc){.program = s->giant, .target = giant});
    compose(s, f, giant, clear_layer(f, 0.1f));
}

static void draw_shell(const supernova *s, const scene_frame *f, float age) {
    float heat = fireball_heat(age), light = scene_float(f, "shell_brightness");
    float steps = (float)scene_int(f, "steps") * by_quality(f, 0.5f, 1, 3);
    float scale = scene_float(f, "volume_scale") * by_quality(f, 0.4f, 1, 1.5f);
    gfx_texture gas = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->gas,
                                   .inputs = GFX_INPUTS(gfx_float("shell_light", light),
                                                        gfx_int("gas_steps", (int)steps)),
                                   .target = gas});

    gfx_texture filaments = clear_layer(f, by_quality(f, 0.55f, 1, 1));
    if (age > pulsar_wakes_seconds + 0.01f) add_quads(f, s->beams, 2, filaments);
    float ripple = 0.2f + 1.6f * scene_notes(f, "kick").since, ring = 0.25f + 2 * heat;
    remnant_draw(s->remnant, f,
                 &(remnant_look){f->camera, shock_radius(age), light, heat, ripple, filaments,
                                 fminf(ring, 1), pulsar_beam(f, age)});
    scene_provide(f, gfx_int("ring_quads", RING_QUADS));
    scene_provide(f, gfx_float("ring_light", ring));
    add_quads(f, s->ring, RINGS * RING_QUADS, filaments);
    compose(s, f, filaments, gas);
}

static void supernova_draw(const void *state, const scene_frame *f) {
    const supernova *s = state;
    float age = blast_age(f);
    provide_blast(f, age);
    if (age > 0)
        draw_shell(s, f, age);
    else
        draw_giant(s, f);
    if (age > -collapse_seconds) add_quads(f, s->shards, scene_int(f, "debris"), f->hdr);
    scene_pass(f, &(gfx_pass_desc){.program = s->planet, .quads = 1, .blend = GFX_BLEND_OVER});
}

const scene_desc scene_supernova = {
    .name = "supernova",
    .state_size = sizeof(supernova),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("volume_scale", 0.25f, 0.1f, 1,
                        "Size of the gas's pass, against the frame"),
            INT_PARAM("steps", 24, 4, 256, "Samples across the shell"),
            FLOAT_PARAM("shell_brightness", 1, 0, 4, "Of the gas and its filaments"),
            INT_PARAM("debris", 4000, 0, 40000, "Shards thrown out"),
            FLOAT_PARAM("focal", 1.8f, 0.5f, 6, "Focal length, in half frame heights"),
            NOTES_PARAM("kick", "kick", "What the giant and the shell throb to"),
            {0}},
    .load = supernova_load,
    .bake = supernova_bake,
    .camera = supernova_camera,
    .draw = supernova_draw};
