// The still water, at y = 0, and the sky that both solid scenes stand in.
#pragma once
#include "kit/camera.glsl"
#include "kit/weather.glsl"
#include "lib/noise.glsl"

const Material WATER = Material(vec3(0.0), 0.0, 0.0);

// Thin streaks of cloud take the sun's colour.
vec3 sky(vec3 dir) {
    vec2 overhead = dir.xz / (abs(dir.y) + 0.12);
    float cloud = ease(0.45, 0.8, noise_fbm(overhead * vec2(0.5, 1.6), 3)) * ease(0.0, 0.1, dir.y);
    return sky_clear(dir) + 1.3 * cloud * haze_glow(dir) + sun_color * sun_disc(dir);
}

// How far off the camera's ray meets the water. For one that rises, very far.
float sea_distance(vec3 dir) { return camera_eye.y / max(-dir.y, 1e-6); }

// Which way it goes on from there. The ripples flatten with distance, before they can shimmer.
vec3 sea_reflection(vec3 dir) {
    float reach = sea_distance(dir);
    vec2 p = camera_eye.xz + reach * dir.xz;
    float swell = sin(2.1 * p.y + 1.3 * sin(0.7 * p.x + 0.4 * p.y) + 1.1 * time);
    float ripple = sin(6.3 * p.y + 2.2 * p.x + 2.0 * swell - 1.7 * time);
    vec2 slope = 0.012 * vec2(ripple, swell + 0.6 * ripple) / (1.0 + 0.003 * reach * reach);
    return reflect(dir, normalize(vec3(slope.x, 1.0, slope.y)));
}
