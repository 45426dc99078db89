// The camera's keys, and how they become a pose.
#include "shots.h"

#include "dance.h"

typedef struct {
    float beat;
    vec3s orbit;   // The eye's azimuth and height, and its distance from the middle of the stage.
    vec3s framing; // The height that it looks at; how far left that is, in half widths; its roll.
    vec3s lens;    // How much nearer than the middle it focuses; its aperture; its zoom.
} shot;

static const shot SHOTS[] = {
    // Close against the sphere, and drawing back.
    {0, {{-0.3f, 1.2f, 2.2f}}, {{1.45f, 0.6f, 0.12f}}, {{0.95f, 0.02f, 1}}},
    {4, {{-0.12f, 0.95f, 3.1f}}, {{1.3f, 0.42f, 0.05f}}, {{0.9f, 0.018f, 1}}},
    {8, {{0.1f, 0.8f, 4.4f}}, {{1.2f, 0.36f, 0}}, {{0.7f, 0.01f, 1}}},
    // Down the rows of the lattice.
    {11.5f, {{0.28f, 0.9f, 3.7f}}, {{1.35f, 0.38f, -0.06f}}, {{0.7f, 0.016f, 0.95f}}},
    {15.5f, {{0.33f, 1.1f, 4}}, {{1.35f, 0.45f, -0.1f}}, {{0.7f, 0.024f, 0.9f}}},
    // Square to the knot.
    {19.5f, {{0.12f, 0.6f, 4.7f}}, {{1.35f, 0.35f, 0}}, {{0.1f, 0.008f, 1}}},
    {23.5f, {{-0.05f, 0.7f, 4.3f}}, {{1.35f, 0.35f, 0.03f}}, {{0.1f, 0.01f, 1}}},
    // Along the helix, from three quarters.
    {27.5f, {{-0.2f, 1.1f, 4}}, {{1.45f, 0.28f, 0.1f}}, {{0.55f, 0.009f, 1}}},
    {31.5f, {{-0.1f, 1.4f, 3.6f}}, {{1.4f, 0.27f, 0.1f}}, {{0.55f, 0.011f, 1}}},
    // Over the spiral and the dial.
    {35.5f, {{0.1f, 3.3f, 4.5f}}, {{0.6f, 0.36f, 0}}, {{0.2f, 0.02f, 1}}},
    {39, {{0.3f, 2.7f, 4.55f}}, {{0.65f, 0.36f, -0.04f}}, {{0.3f, 0.02f, 1}}},
    // Low and wide, with the giant beside the orrery.
    {43.5f, {{0.3f, 0.7f, 4.5f}}, {{1, 0.34f, 0}}, {{0, 0.001f, 0.95f}}},
    {47.5f, {{0.2f, 0.45f, 4.2f}}, {{1, 0.24f, 0}}, {{0, 0.001f, 0.9f}}},
    // At the feet of the word.
    {51.5f, {{-0.24f, 0.24f, 3.75f}}, {{0.62f, -0.1f, 0}}, {{0.2f, 0.001f, 0.76f}}},
    {56, {{-0.03f, 0.22f, 3.5f}}, {{0.62f, -0.05f, 0}}, {{0, 0.001f, 0.78f}}},
    {60, {{0, 0.16f, 2.95f}}, {{0.56f, 0, 0}}, {{0, 0, 0.75f}}}};
enum { KEYS = sizeof SHOTS / sizeof *SHOTS };

// The intro's first frame: see scenes/intro/staging.c.
static const vec3s INTRO_EYE = {{0, 0.16f, 2.4f}}, INTRO_TARGET = {{0, 0.564f, 0}};
static const float INTRO_FOCAL = 2.2f;

static shot shot_now(const scene_frame *f) {
    spline_key orbits[KEYS], framings[KEYS], lenses[KEYS];
    for (int i = 0; i < KEYS; i++) {
        orbits[i] = (spline_key){SHOTS[i].beat, SHOTS[i].orbit};
        framings[i] = (spline_key){SHOTS[i].beat, SHOTS[i].framing};
        lenses[i] = (spline_key){SHOTS[i].beat, SHOTS[i].lens};
    }
    float beat = dance_beat(f);
    return (shot){beat, spline_at(orbits, KEYS, beat), spline_at(framings, KEYS, beat),
                  spline_at(lenses, KEYS, beat)};
}

float shots_house_lights(const scene_frame *f) {
    return 1 - smootherstep(DANCE_BEATS - FIGURE_BEATS, DANCE_BEATS - 1, dance_beat(f));
}

camera_pose shots_camera(const scene_frame *f) {
    shot now = shot_now(f);
    float aspect = (float)f->width / (float)f->height, home = 1 - shots_house_lights(f);
    float focal = scene_float(f, "focal") * now.lens.z * fminf(aspect / 1.75f, 1);
    vec3s eye = glms_vec3_scale(vec3_from_angles(now.orbit.x, 0), now.orbit.z);
    eye.y = now.orbit.y;
    vec3s middle = VEC3(0, now.framing.x, 0);
    float aside = now.framing.y * fminf(aspect, 2) * glms_vec3_distance(eye, middle) / focal;
    vec3s target = vec3_along(middle, vec3_from_angles(now.orbit.x + PI / 2, 0), aside);
    return (camera_pose){.eye = glms_vec3_lerp(eye, INTRO_EYE, home),
                         .target = glms_vec3_lerp(target, INTRO_TARGET, home),
                         .roll = now.framing.z * (1 - home),
                         .focal = mix(focal, INTRO_FOCAL, home)};
}

vec2s shots_lens(const scene_frame *f) {
    shot now = shot_now(f);
    return VEC2(glms_vec3_distance(f->camera.eye, VEC3(0, now.framing.x, 0)) - now.lens.x,
                fmaxf(now.lens.y, 0) * shots_house_lights(f));
}
