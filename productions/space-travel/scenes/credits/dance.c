// How each figure is held and coloured, and how one becomes the next.
#include "dance.h"

// clang-format off
#define GOLD {{1, 0.5f, 0.12f}}
#define COPPER {{1, 0.3f, 0.06f}}
#define RUBY {{1, 0.035f, 0.06f}}
#define ROSE {{1, 0.07f, 0.3f}}
#define VIOLET {{0.36f, 0.04f, 1}}
#define ICE {{0.03f, 0.5f, 1}}
#define STEEL {{0.3f, 0.42f, 0.7f}}
// clang-format on

typedef struct {
    vec3s place;
    vec3s angles, spin; // Yaw, lean and roll when it has formed, and what each beat adds.
    vec3s colors[2];
    vec3s night; // The colour of the glow on the horizon.
} stance;

static const stance STANCES[SHAPES] = {
    [SHAPE_SPHERE] = {{{0, 1.3f, 0}}, {{0, 0.3f, 0}}, {{0.07f, 0, 0}}, {COPPER, STEEL}, STEEL},
    [SHAPE_LATTICE] = {{{0, 1.4f, 0}}, {{-0.1f, 0.2f, 0.2f}}, {{0.14f, 0, 0}}, {COPPER, ICE}, ICE},
    [SHAPE_KNOT] =
        {{{0, 1.4f, 0}}, {{-0.35f, -0.35f, 0}}, {{0.1f, 0, 0.04f}}, {GOLD, ROSE}, VIOLET},
    [SHAPE_HELIX] = {{{0, 1.5f, 0}}, {{0, -0.45f, -1.15f}}, {{0.19f, 0, 0}}, {ICE, VIOLET}, VIOLET},
    [SHAPE_SPIRAL] = {{{0, 0.75f, 0}}, {{0, 0.2f, 0.15f}}, {{0.13f, 0, 0}}, {GOLD, ICE}, ICE},
    [SHAPE_ORRERY] = {{{0, 1.2f, 0}}, {{0, 0.1f, 0}}, {{0.015f, 0, 0}}, {COPPER, STEEL}, ICE},
    [SHAPE_WORD] = {.place = {{0, 0.36f, 0}}, .colors = {GOLD, ICE}, .night = VIOLET},
    [SHAPE_BARS] = {.place = {{0, 1.2f, -0.85f}}, .colors = {RUBY, VIOLET}, .night = VIOLET}};

static const float MORPH_BEATS = 1.8f, RIPPLE_BEATS = 1.7f;
static const float SPARK_RADIUS = 0.022f;
static const float SHRINK_SHARE = 0.24f;                  // Of a ball's morph, at each end.
static const float UNWIND_ANGLE = 0.3f, UNWIND_BEATS = 4; // Of the word, as it forms.

// As copper_color in common/intro/copper.glsl.
static vec3s bar_color(float hue) {
    static const vec3s STOPS[] = {COPPER, RUBY, VIOLET, ICE};
    float along = 2.999f * hue;
    return glms_vec3_lerp(STOPS[(int)along], STOPS[(int)along + 1], fract(along));
}

// As the intro's logo has it from top to bottom: a sky that pales to the horizon, and a desert.
static vec3s chrome_color(float down) {
    static const vec3s ROWS[] = {{{0.05f, 0.25f, 1}},    {{0.09f, 0.45f, 1}}, {{0.25f, 0.65f, 1}},
                                 {{0.7f, 0.75f, 0.85f}}, {{1, 0.13f, 0.08f}}, COPPER,
                                 {{1, 0.6f, 0.16f}}};
    return ROWS[lroundf(6 * down)];
}

static shape_kind current_figure(const scene_frame *f) {
    return (shape_kind)clamp(floorf(dance_beat(f) / FIGURE_BEATS), SHAPE_LATTICE, SHAPE_BARS);
}

static float beats_into(const scene_frame *f, shape_kind kind) {
    return dance_beat(f) - (float)(FIGURE_BEATS * kind);
}

// Each figure has its own spin, but the word unwinds, and comes to rest facing the camera.
static ball posed(const scene_frame *f, shape_kind kind, int i) {
    const stance *held = &STANCES[kind];
    float beats = kind == SHAPE_BARS ? f->beat - f->beats + FIGURE_BEATS : beats_into(f, kind);
    bead at = shape_bead(kind, i, beats);
    vec3s angles = vec3_along(held->angles, held->spin, beats - MORPH_BEATS - RIPPLE_BEATS);
    if (kind == SHAPE_WORD) angles.x -= UNWIND_ANGLE * (1 - smoothstep(0, UNWIND_BEATS, beats));
    vec3s p = glms_vec3_rotate(at.centre, angles.x, VEC3(0, 1, 0));
    p = glms_vec3_rotate(glms_vec3_rotate(p, angles.y, VEC3(1, 0, 0)), angles.z, VEC3(0, 0, 1));

    vec3s tint = glms_vec3_lerp(held->colors[0], held->colors[1], at.hue);
    if (kind == SHAPE_WORD) { // A shine sweeps it, as one sweeps the intro's logo.
        float shine = p.x - 0.5f * p.y - 1.15f * (beats - 5.4f);
        at.glow = 0.025f + 0.9f * expf(-7 * shine * shine);
        tint = glms_vec3_scale(chrome_color(at.hue), mix(3.2f, 1.2f, at.glow));
    }
    if (kind == SHAPE_BARS) { // The bars swallow the beads.
        tint = bar_color(at.hue);
        at.radius *= 1 - smoothstep(1.5f, 4, dance_bar_tips(f) - p.x);
    }
    return (ball){glms_vec4(glms_vec3_add(p, held->place), at.radius), glms_vec4(tint, at.glow), 0};
}

// Between figures the balls swing round the stage in one wave, so that they do not meet in the
// middle.
static vec3s flung(vec3s p, int i, float amount) {
    const vec3s MIDDLE = {{0, 1.2f, 0}};
    vec3s out = glms_vec3_sub(p, MIDDLE);
    float reach = 0.3f + 0.12f * sinf(2 * TAU * (float)i / BALLS);
    out = glms_vec3_scale(out, 1 + amount * reach / (0.15f + glms_vec3_norm(out)));
    p = glms_vec3_add(MIDDLE, glms_vec3_rotate(out, 0.5f * amount, VEC3(0, 1, 0)));
    p.y += amount * 0.5f * (hypotf(p.y, 0.4f) - p.y); // They skim the floor.
    return p;
}

// A swarm of whole balls would flicker as it passed, so each shrinks to a spark for its flight.
ball dance_ball(const scene_frame *f, int i) {
    shape_kind kind = current_figure(f);
    float share = (float)i / BALLS;
    float phase = saturate((beats_into(f, kind) - RIPPLE_BEATS * share) / MORPH_BEATS);
    float morph = smootherstep(0.05f, 0.95f, phase), flying = 4 * morph * (1 - morph);
    ball from = posed(f, (shape_kind)(kind - 1), i), to = posed(f, kind, i);
    vec4s sphere = glms_vec4_lerp(from.sphere, to.sphere, morph);
    vec4s tint = glms_vec4_lerp(from.tint, to.tint, morph);

    // The spiral's arms already lie beside the orbits that they become, and its core is the sun.
    bool nearby = kind == SHAPE_ORRERY;
    vec3s centre = flung(glms_vec3(sphere), i, nearby ? 0.2f * flying : flying);
    float spark = nearby && i == 0 ? 0 : smoothstep(0, SHRINK_SHARE, fminf(phase, 1 - phase));

    // Each snare sends a glint along the string of balls, and each kick swells the lamps.
    float glint = (scene_notes(f, "snare").since * 1.6f - share) * 30;
    float swell = 0.95f + 0.1f * tint.w * scene_pulse(f, "kick", 7);
    tint.w = fmaxf(tint.w, 0.45f * expf(-glint * glint)) * (1 - spark);
    float clear_of_lens = smoothstep(0.3f, 0.9f, glms_vec3_distance(centre, f->camera.eye));
    float radius = mix(sphere.w, fminf(sphere.w, SPARK_RADIUS), spark) * swell * clear_of_lens;
    return (ball){glms_vec4(centre, radius), tint, flying};
}

stage_lights dance_lights(const scene_frame *f) {
    shape_kind kind = current_figure(f);
    const stance *from = &STANCES[kind - 1], *to = &STANCES[kind];
    float changed = smoothstep(0, MORPH_BEATS + RIPPLE_BEATS, beats_into(f, kind));
    return (stage_lights){glms_vec3_lerp(from->colors[0], to->colors[0], changed),
                          glms_vec3_lerp(from->night, to->night, changed)};
}

float dance_bar_tips(const scene_frame *f) {
    return fminf(3.2f * (beats_into(f, SHAPE_BARS) - 4.6f), 9);
}
