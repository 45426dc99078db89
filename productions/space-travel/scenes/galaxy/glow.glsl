// The galaxy's soft light: all that lies before the sheet of its disc, and behind it.
#pragma once
#include "common/spiral_light.glsl"
#include "kit/camera.glsl"
#include "music.glsl"

uniform float core_glow = 1.0; // [0, 4] Light of the bulge
uniform float disc_haze = 1.0; // [0, 4] Light of the old stars between the arms
uniform Notes kick = "kick";   // What the core beats to

uniform float sunrise;    // The core brightens as it clears the dust.
uniform float adaptation; // The eye's answer to the growing light.

struct Glow {
    vec3 before;
    float clear; // The share of the ray that no cloud stops. Above zero.
    vec3 behind; // Not yet dimmed by the sheet or the clouds.
    float gain;  // Of the sheet's own light.
};

float core_power() { return core_glow * sunrise * (1.0 + 0.14 * note_pulse(kick, 5.0)); }

OldStars old_stars_along(vec3 dir) {
    return old_stars_seen(camera_eye, dir, core_power(), disc_haze);
}

// From above, where no cloud stands before the disc.
Glow open_glow(vec3 dir, OldStars old) {
    vec3 before = old_light(old, sheet_range(camera_eye, dir));
    vec3 behind = light_behind(camera_eye, dir, old, before);
    return Glow(before * adaptation, 1.0, behind * adaptation, adaptation);
}
