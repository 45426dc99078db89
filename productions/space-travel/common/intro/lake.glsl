// The lake, which is the plane y = 0.
#pragma once
#include "lib/maths.glsl"
#include "lib/noise.glsl"

struct Lake {
    float wet;      // How much of the pixel is below the horizon.
    float range;    // To the water along the ray; far off for a ray that rises.
    vec3 point;     // Where the ray meets it.
    float blur;     // The length of water that the pixel takes in.
    vec3 mirroring; // The share of the light that it returns.
};

Lake lake_seen(vec3 eye, vec3 dir, float pixel_angle) {
    float dip = max(-dir.y, 1e-3), range = eye.y / dip, wet = saturate(-dir.y / pixel_angle);
    vec3 mirroring = vec3(0.1, 0.11, 0.2) + 0.62 / (1.0 + square(13.0 * dip));
    return Lake(wet, range, eye + dir * range, range * pixel_angle / dip,
                mix(vec3(1.0), mirroring, wet));
}

// The slope of the water along x and z. Ripples too fine for the pixel are left out.
vec2 ripples(Lake lake, float seconds) {
    vec2 place = lake.point.xz;
    float swell = noise_value(place * vec2(2.2, 3.0) + 0.4 * seconds);
    float phase = 17.0 * place.y + 6.0 * swell - 2.6 * seconds;
    float chop = noise_value(place * vec2(8.0, 34.0) - vec2(0.5, 1.6) * seconds) - 0.5;
    vec2 waves = vec2(sin(phase) * ease(0.25, 0.06, lake.blur), chop * ease(0.09, 0.02, lake.blur));
    return mat2(0.3, 0.45, 1.0, 1.2) * waves + (swell - 0.5) * ease(0.6, 0.1, lake.blur);
}

// The ray that leaves water of that slope, or the same ray if it meets none.
vec3 lake_bounce(vec3 dir, vec2 slope) {
    float dip = max(-dir.y, 0.0);
    return normalize(vec3(dir.x + 0.05 * dip * slope.x, abs(dir.y + 0.09 * dip * slope.y), dir.z));
}
