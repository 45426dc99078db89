// Times here run from 0 to 32 through the scene, which are beats in a row of the usual length.
#include "staging.h"

static const vec3s LOGO_PLACE = {{0, 1.05f, 0}};
static const float FOCAL = 2.2f;
static const float LANDING = 4; // The beat on which the logo lands.

static float during(const scene_frame *f, float from, float to) {
    return smoothstep(from, to, 32 * f->progress);
}

// Radians to the right of the logo's front.
static float orbit(const scene_frame *f) {
    return 0.54f * during(f, 10, 16) - 0.26f * during(f, 4, 11) - 0.28f * during(f, 16, 22);
}

// Where the eye is before the launch.
static vec3s stand(const scene_frame *f) {
    float back = 2.4f + 0.2f * during(f, 13, 18);
    return VEC3(back * sinf(orbit(f)), 0.16f, back * cosf(orbit(f)));
}

static vec3s to_logo(const scene_frame *f) {
    return glms_vec3_normalize(glms_vec3_sub(LOGO_PLACE, stand(f)));
}

static vec3s forward(const scene_frame *f) {
    return vec3_along(to_logo(f), VEC3(0, -0.19f, 0), 1 - during(f, 21, 28.5f));
}

float staging_launch(const scene_frame *f) {
    float gone = fmaxf(32 * f->progress - 23.5f, 0) / 6.2f;
    return gone < 1 ? gone * gone : 1 + 0.5f * (1 - expf(4 * (1 - gone))); // Then it coasts.
}

float staging_opening(const scene_frame *f) { return during(f, 17.3f, 22); }

float staging_starlight(const scene_frame *f) { return during(f, 26, 30.5f); }

camera_pose staging_camera(const scene_frame *f) {
    vec3s eye = glms_vec3_lerp(stand(f), LOGO_PLACE, staging_launch(f));
    return (camera_pose){.eye = eye, .target = glms_vec3_add(eye, forward(f)), .focal = FOCAL};
}

float staging_horizon(const scene_frame *f) {
    vec3s ahead = forward(f);
    return -FOCAL * ahead.y / hypotf(ahead.x, ahead.z);
}

// How far the logo is above its place. After it lands, each bounce is half as long as the last.
static float logo_drop(float beat) {
    const float GRAVITY = 0.75f;
    float early = LANDING - beat;
    if (early > 0) return GRAVITY * early * (2 + early);
    float left = fmaxf(LANDING + 2 - beat, 1e-3f), hop = exp2f(floorf(log2f(left)));
    return GRAVITY * (left - hop) * (2 * hop - left);
}

// They start as straight_bars has them in common/intro/copper.glsl.
static void provide_bars(const scene_frame *f) {
    float winding = during(f, 9, 16.5f), swing = during(f, 17, 21);
    float opening = staging_opening(f), launch = staging_launch(f);
    vec3s axis = glms_vec3_normalize(glms_vec3_lerp(VEC3(1, 0, 0), to_logo(f), swing));
    vec3s third = glms_vec3_normalize(VEC3(-axis.z, 0, axis.x));
    vec3s centre =
        glms_vec3_lerp(VEC3(0, 1.2f, -0.85f), vec3_along(LOGO_PLACE, to_logo(f), 0.9f), winding);
    // The near ends draw in behind the logo, and then reach out round it and the eye.
    vec2s ends = VEC2(-9 + 7.9f * during(f, 15.5f, 19.5f) - 5 * during(f, 20, 26), 9 + 3 * launch);
    // The tunnel unscrews as the eye flies down it, or its coils would pass too fast to be seen.
    float turns = scene_float(f, "copper_speed") * f->beat / 18 - 0.29f * launch;

    scene_provide(f, gfx_vec3("bars_centre", centre));
    scene_provide(
        f, gfx_mat3("bars_axes", (mat3s){.col = {axis, glms_vec3_cross(third, axis), third}}));
    scene_provide(f, gfx_vec2("bars_ends", ends));
    scene_provide(f,
                  gfx_vec3("bars_size", VEC3(0.62f - 0.08f * winding + 0.9f * opening,
                                             0.066f + 0.018f * winding + 0.04f * opening,
                                             2.7f + 0.5f * winding + 2.6f * swing - 2 * opening)));
    scene_provide(f, gfx_vec3("bars_angles", VEC3(TAU * turns, mix(0.4f, TAU / 7, winding),
                                                  0.9f * winding - 0.18f * opening)));
}

void staging_provide(const scene_frame *f) {
    vec3s logo = vec3_along(LOGO_PLACE, VEC3(0, 1, 0), logo_drop(f->beat));
    scene_provide(f, gfx_vec3("logo_place", logo));
    scene_provide(f, gfx_float("landed", f->beat - LANDING));
    scene_provide(f, gfx_float("launch", staging_launch(f)));
    scene_provide(f, gfx_float("horizon", staging_horizon(f)));
    scene_provide(f, gfx_float("orbit", orbit(f)));
    scene_provide(f, gfx_float("opening", staging_opening(f)));
    scene_provide(f, gfx_float("starlight", staging_starlight(f)));
    provide_bars(f);
}
