// The ridge that they walk along. It runs east, in metres from RIDGE; its crest is at z = 0.
#pragma once
#include "kit/weather.glsl"
#include "kit/camera.glsl"
#include "lib/noise.glsl"

const vec3 RIDGE = vec3(700.0, 520.0, 0.0);

float ridge_height(vec2 p) {
    float crest = 2.6 * sin(0.055 * p.x) + 0.035 * p.x + 0.22 * sin(0.37 * p.x + 1.0);
    float hummocks = noise_value(p * vec2(0.45, 0.6)) - 0.5;
    return crest + hummocks * min(0.1 + 0.3 * p.y, 0.7) - 0.24 * p.y * p.y / (p.y + 2.5);
}

// A dark thing against the light. `fringe` is how much of it is hair or blade that the sun
// shines through.
vec3 backlit(vec3 point, vec3 albedo, float fringe) {
    vec3 dir = normalize(point - camera_eye);
    float through = henyey_greenstein(dot(dir, sun_direction()), 0.6);
    vec3 light = albedo * sky_ambient(vec3(0.0, 0.6, 0.8)) +
                 sun_color * vec3(1.0, 0.72, 0.36) * (0.03 * through * fringe);
    // The mist is thicker here than the haze that the far land sees.
    return mix(light, haze_color + haze_glow(dir), 1.0 - exp(-5e-4 * distance(point, camera_eye)));
}
