// The sky beyond the storm: a band of fire, with bars of cloud and curtains of rain across it.
#pragma once
#include "kit/noise_volume.glsl"
#include "pose.glsl"

vec3 dusk(vec3 dir) {
    float height = max(dir.y, 0.0), sunward = 0.5 + 0.5 * dot(dir, sun_direction());
    float bars = volume_noise(vec3(dir.xz * 0.45, height * 6.0)).x;
    bars += 0.2 * volume_noise(vec3(dir.xz * 2.5, height * 16.0)).y - 0.1;
    float rain = volume_noise(vec3((dir.xz + 0.3 * height) * 1.2, 0.4)).x;
    vec3 fire =
        sun_color * 0.2 * pow(max(sunward, 0.0), 9.0) * exp(-height * vec3(17.0, 15.0, 6.0));
    float clear = (1.0 - 0.88 * ease(0.42, 0.62, bars) * ease(0.0, 0.04, height)) *
                  (1.0 - 0.6 * ease(0.42, 0.7, rain) * ease(0.0, 0.07, height));
    return mix(haze_color, sky_color, saturate(5.0 * height)) +
           (fire + 0.5 * haze_glow(dir)) * clear;
}

// The haze's own colour. Under the storm it lies in shadow, and glows only toward the horizon.
vec3 gloom(vec3 dir) { return haze_color + 0.7 * haze_glow(dir) / (1.0 + 130.0 * dir.y * dir.y); }
