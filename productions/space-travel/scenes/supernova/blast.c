// When everything happens, and where it is seen from.
#include "blast.h"

static const float giant_radius = 22, collapse_seconds = 1.2f, cooling_seconds = 6;
static const float pulsar_wakes_seconds = 3, pulsar_turn_beats = 8;
static const float watch_range = 82, shock_arrives_seconds = 3.84f; // Two bars after the flash.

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

blast blast_begin(const scene_frame *f) {
    float age = blast_age(f), unrest = smoothstep(-8, -1, age);
    float awake = smoothstep(pulsar_wakes_seconds, pulsar_wakes_seconds + 2.5f, age);
    vec3s axis = vec3_from_angles(TAU * f->beat / pulsar_turn_beats, 0.7f);
    blast now = {.age = age,
                 .radius = shock_radius(age),
                 .heat = 1 - smoothstep(0, cooling_seconds, age),
                 .collapse = age < 0 ? powf(saturate(1 + age / collapse_seconds), 2) : 0,
                 .beam = glms_vec3_scale(axis, awake)};
    float swell = 1 + (0.012f + 0.035f * unrest) * sinf(PI * f->beat * (0.4f + 0.02f * f->beat));
    float star_radius = 0.1f + giant_radius * swell * (1 - smoothstep(0, 0.8f, now.collapse));

    scene_provide(f, gfx_float("age", age));
    scene_provide(f, gfx_float("radius", now.radius));
    scene_provide(f, gfx_float("earlier_radius", 0.99f * shock_radius(age - 0.12f)));
    scene_provide(f, gfx_float("heat", now.heat));
    scene_provide(f, gfx_float("unrest", unrest));
    scene_provide(f, gfx_float("collapse", now.collapse));
    scene_provide(f, gfx_float("flash", age > 0 ? 12 * expf(-6 * age) : 0));
    scene_provide(f, gfx_float("impact", shudder(age - shock_arrives_seconds)));
    scene_provide(f, gfx_float("star_radius", star_radius));
    scene_provide(f, gfx_vec3("beam", now.beam));
    return now;
}

// It stands its ground while the ring sweeps under it and the shell breaks over it, then outruns
// the shell and circles it, and at the end draws back to where the next scene has the remnant.
camera_pose blast_camera(const void *state, const scene_frame *f) {
    (void)state;
    float age = blast_age(f), opening = smoothstep(-0.12f, 0.34f, f->progress);
    float fleeing = smoothstep(3, 9.2f, age), circling = smoothstep(2, 17, age);
    float leaving = smoothstep(11.5f, 17, age);
    float range = mix(watch_range * mix(0.9f, 1, smoothstep(-0.3f, 0.5f, f->progress)),
                      shock_radius(age) * mix(1.95f, 3.2f, leaving), fleeing);
    vec3s way = vec3_from_angles(0.2f * (f->progress - 0.36f) + 0.3f * fleeing - 1.2f * circling,
                                 0.16f + 0.1f * fleeing);

    vec3s aim = VEC3(-0.24f * (1 - opening) + mix(0.08f * fleeing, -0.1f, leaving),
                     -0.07f * (1 - opening) - 0.05f * fleeing, 0);
    float shake = 0.02f * shudder(age) + 0.045f * shudder(age - shock_arrives_seconds);
    aim.x += shake * sinf(31 * age) * cosf(13 * age);
    aim.y += shake * sinf(24 * age);
    return (camera_pose){.eye = glms_vec3_scale(way, range),
                         .target = glms_vec3_scale(aim, range),
                         .roll = mix(0.05f, 0.3f, f->progress) + 0.15f * circling,
                         .focal = scene_float(f, "focal") * mix(2, 1.35f, opening) *
                                  mix(1, 0.68f, smootherstep(-0.2f, 2, age))};
}
