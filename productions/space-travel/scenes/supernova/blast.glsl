// The state of the explosion, from blast.c. The star is at the origin.
#pragma once
#include "common/held_pulse.glsl"
#include "common/remnant_colors.glsl"
#include "kit/camera.glsl"
#include "lib/maths.glsl"

uniform float age;         // Seconds since the flash; negative before it.
uniform float radius;      // Of the shock front; zero before the flash.
uniform float heat;        // 1 for the fireball, cooling to 0.
uniform float flash;       // The light of the flash, dying away.
uniform float impact;      // Rises and dies away as the shock breaks over the eye.
uniform float unrest;      // From 0 to 1 as the giant grows unstable.
uniform float collapse;    // From 0 to 1 over the last moments of the star.
uniform float star_radius; // Of the giant, before the flash.
uniform vec3 beam;         // The pulsar's magnetic axis, times the strength of its beams.

uniform Notes kick;

// 1 on each kick, dying away.
float throb() { return held_pulse(kick, 5.0); }

// Where a point is on the screen, and in z how many screen units one of the world's covers there.
vec3 project(vec3 point) {
    vec3 view = camera_space(point);
    return vec3(view.xy, 1.0) * camera_focal / max(view.z, 1.0);
}
