// The galaxy's soft light, which lies both behind its dust and before it.
#pragma once
#include "common/spiral_light.glsl"
#include "kit/camera.glsl"
#include "music.glsl"

uniform float core_glow = 1.0; // [0, 4] Light of the bulge
uniform float disc_haze = 1.0; // [0, 4] Light of the old stars between the arms
uniform Notes kick = "kick";   // What the core beats to

uniform float sunrise;    // The core brightens as it clears the dust.
uniform float adaptation; // The eye's answer to the growing light.

float core_power() { return core_glow * sunrise * (1.0 + 0.14 * note_pulse(kick, 5.0)); }

OldStars old_stars_along(vec3 dir) {
    return old_stars_seen(camera_eye, dir, core_power(), disc_haze);
}

// 1 for an eye among the clouds, which has the young stars all round it, and dust below.
float among_clouds() { return ease(0.1, 0.02, camera_eye.y); }

// It lies along the plane, and gives way to the core's gold.
vec3 young_haze(vec3 dir) {
    float from_core = 0.6 * distance(dir, -normalize(camera_eye)) + 0.1 * length(camera_eye);
    float level = exp(min(-4.0 * dir.y, 5.0 * dir.y)) * among_clouds() * disc_haze;
    return vec3(0.007, 0.024, 0.08) * level * ease(0.05, 0.45, from_core);
}

// The core's light, scattered by the thin dust round the eye. `angle` is from the core, in radians.
vec3 core_scatter(float angle) {
    return vec3(0.34, 0.17, 0.07) * among_clouds() * core_power() * exp(-5.6 * angle);
}
