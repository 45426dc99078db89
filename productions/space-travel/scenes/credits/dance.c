// Six figures, the title once more, and then the copper bars with which the intro opens.
#include "dance.h"

enum { FIGURE_BEATS = 8 };

// How a figure is held, in radians: its yaw, lean and roll half way through, and what each beat
// adds.
typedef struct {
    vec3s angles, spin;
    float height; // Of its middle, above the floor.
} stance;

static const stance STANCES[SHAPES] = {
    [SHAPE_SPHERE] = {{{0, 0.3f, 0}}, {{0.29f, 0, 0}}, 1.3f},
    [SHAPE_LATTICE] = {{{0.5f, 0.45f, 0.25f}}, {{0.29f, 0, 0}}, 1.3f},
    [SHAPE_KNOT] = {{{0, -0.15f, 0}}, {{0.17f, 0, 0.16f}}, 1.36f},
    [SHAPE_HELIX] = {{{0, 0.15f, -0.75f}}, {{0.58f, 0, 0}}, 1.26f},
    [SHAPE_WORD] = {{{0, 0, 0}}, {{0.04f, 0, 0}}, 0.74f},
    [SHAPE_SPIRAL] = {{{0, 0.85f, 0.25f}}, {{0.44f, 0, 0}}, 1.3f},
    [SHAPE_BARS] = {.height = 1.52f}};

static int last_figure(const scene_frame *f) {
    return max_int((int)ceilf(f->beats / FIGURE_BEATS) - 1, 1);
}

// The six shapes go round and round, until the last two figures.
static shape_kind figure_shape(const scene_frame *f, int figure) {
    if (figure >= last_figure(f)) return SHAPE_BARS;
    if (figure == last_figure(f) - 1) return SHAPE_WORD;
    return (shape_kind)(max_int(figure, 0) % SHAPE_BARS);
}

// From 0 to 1 over `span` beats, starting `from` beats into the last figure.
static float closing(const scene_frame *f, float from, float span) {
    return smootherstep(from, from + span, f->beat - (float)(FIGURE_BEATS * last_figure(f)));
}

float dance_house_lights(const scene_frame *f) { return 1 - closing(f, 1, 6); }

// The bars circle their axis in step with the intro's, into which they fade.
static vec4s on_carousel(const scene_frame *f, vec4s at, int bar) {
    const float RADIUS = 0.52f, GAP = 0.45f;
    float angle = TAU * (f->beat - f->beats) / 8 - GAP * (float)bar;
    return VEC4(at.x, RADIUS * sinf(angle), RADIUS * cosf(angle), at.w);
}

// Each figure has its own spin, so the word can face the camera with nothing to unwind.
static vec4s posed(const shape shapes[SHAPES], const scene_frame *f, int figure, int i) {
    shape_kind kind = figure_shape(f, figure);
    vec4s at = shapes[kind].balls[i];
    if (kind == SHAPE_WORD) at.z += 0.07f * sinf(2.2f * at.x - 0.5f * PI * f->beat);
    if (kind == SHAPE_BARS) at = on_carousel(f, at, i % BARS);

    const stance *held = &STANCES[kind];
    vec3s angles =
        vec3_along(held->angles, held->spin, f->beat - FIGURE_BEATS * ((float)figure + 0.65f));
    vec3s p = glms_vec3_rotate(glms_vec3(at), angles.x, VEC3(0, 1, 0));
    p = glms_vec3_rotate(glms_vec3_rotate(p, angles.y, VEC3(1, 0, 0)), angles.z, VEC3(0, 0, 1));
    return VEC4(p.x, p.y + held->height, p.z, at.w);
}

// From cyan through violet and rose to gold at a half, and back.
static vec3s candy(float t) {
    static const vec3s STOPS[] = {
        {{1, 0.5f, 0.05f}}, {{1, 0.04f, 0.13f}}, {{0.36f, 0.06f, 1}}, {{0.02f, 0.62f, 1}}};
    float along = 2.999f * fabsf(2 * fract(t) - 1);
    return glms_vec3_lerp(STOPS[(int)along], STOPS[(int)along + 1], fract(along));
}

ball dance_ball(const shape shapes[SHAPES], const scene_frame *f, int i) {
    int figure = min_int((int)(f->beat / FIGURE_BEATS), last_figure(f));
    float share = (float)i / BALLS, delay = 1.1f * share;
    float morph = smootherstep(delay, delay + 2, f->beat - (float)(FIGURE_BEATS * figure));
    vec4s sphere =
        glms_vec4_lerp(posed(shapes, f, figure - 1, i), posed(shapes, f, figure, i), morph);
    sphere.w *= 1 + 0.13f * scene_pulse(f, "kick", 7);

    // Each snare sends a glint along the string of balls, and the word has a glow of its own.
    float glint = (scene_notes(f, "snare").since * 2.2f - share) * 12;
    vec3s tint =
        glms_vec3_lerp(candy(0.5f * share + 0.021f * f->time),
                       candy(0.5f - 0.5f * (float)(i % BARS) / (BARS - 1)), closing(f, 0, 3));
    float spelling = mix((float)(figure_shape(f, figure - 1) == SHAPE_WORD),
                         (float)(figure_shape(f, figure) == SHAPE_WORD), morph);
    return (ball){sphere,
                  glms_vec4(tint, 0.35f * spelling + 1 / (1 + glint * glint * glint * glint))};
}

// The cluster keeps to the left while the names rise, and takes the middle for the end. Last, the
// camera sinks until the horizon lies where the intro's water begins.
camera_pose dance_camera(const scene_frame *f) {
    float aspect = (float)f->width / (float)f->height, focal = scene_float(f, "focal");
    float centred = closing(f, -FIGURE_BEATS - 1, 5), aloof = 1 - centred, sunk = closing(f, 0, 7);
    float into_word = f->beat - FIGURE_BEATS * SHAPE_WORD;
    float word = smootherstep(-2, 3, into_word) * smootherstep(11, 7, into_word);
    float range = fmaxf(1.7f / aspect, 1) * mix(4.3f + 0.8f * word, 3.5f, centred);

    float aside = aloof * 0.34f * fminf(aspect, 2) * range / focal;
    float sway = aloof * 0.16f * sinf(f->beat * TAU / 32);
    vec3s target =
        VEC3(aside * cosf(sway), 0.8f + 0.25f * aloof + 0.15f * sunk, -aside * sinf(sway));
    vec3s eye = vec3_along(target, vec3_from_angles(sway, 0), range);
    eye.y += aloof * 0.25f * cosf(f->beat * TAU / 48) - 0.5f * (centred + word) - 0.28f * sunk;
    return (camera_pose){.eye = eye, .target = target, .focal = focal};
}
