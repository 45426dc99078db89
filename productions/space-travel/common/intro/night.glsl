// The night over the lake where the journey begins and ends: stars, the galactic band, an
// afterglow toward -z, and three ranges of mountains.
#pragma once
#include "kit/sky.glsl"
#include "lib/maths.glsl"

const vec3 AFTERGLOW = vec3(0.36, 0.022, 0.12);

// One layer of stars on the panorama, at most one to a cell.
vec3 night_stars(vec2 p, float cells, float blur) {
    const float FINEST = 0.0013;
    vec2 lattice = p * cells;
    vec3 dice = hash3(vec3(floor(lattice), cells));
    float radius = min(max(FINEST, 1.5 * blur), 0.2 / cells);
    vec2 offset = (fract(lattice) - 0.2 - 0.6 * dice.xy) / (cells * radius);
    return mix(vec3(0.55, 0.75, 1.4), vec3(1.3, 0.9, 0.7), fract(37.0 * dice.y)) *
           bell(length_sq(offset)) * FINEST / (radius * (square(dice.z) * 30.0 + 0.4));
}

// A skyline between 0 and 1: zigzags whose periods never line up.
float skyline(float x) {
    const vec4 PEAKS = vec4(1.9, 4.7, 11.3, 23.9), CRAGS = vec4(41.0, 67.3, 113.0, 197.0);
    const vec4 PEAK_HEIGHTS = vec4(0.5, 0.28, 0.12, 0.05), CRAG_HEIGHTS = 0.9 / CRAGS;
    vec4 peaks = 2.0 * fract(x * PEAKS + vec4(0.1, 0.7, 0.3, 0.0)) - 1.0;
    vec4 crags = 2.0 * fract(x * CRAGS + 0.6 * abs(peaks.wzyz)) - 1.0;
    return dot(abs(peaks), PEAK_HEIGHTS) + dot(abs(crags), CRAG_HEIGHTS);
}

// The ranges, premultiplied. They part in the middle, to let the afterglow through.
vec4 mountains(vec2 p, float blur, vec3 mist) {
    const float TALLEST = 0.16;
    float valley = 1.0 - 1.0 / (1.0 + 6.0 * p.x * p.x);
    vec4 land = vec4(0.0);
    for (float far = 0.0; far < 3.0 && p.y < TALLEST && land.a < 1.0; far++) {
        float ridge = skyline(p.x * (0.8 + 0.25 * far) + 3.3 * far + 0.4);
        float stature = (0.075 + 0.032 * far) * (valley - 0.2 + 0.12 * far);
        float below = stature * (0.2 + ridge) - p.y;
        float rim = 0.00008 / (0.0006 + blur) * ease(0.001 + 1.5 * blur, 0.0, below);
        float fog = 0.012 + 0.03 * far * far + (0.09 + 0.3 * far) / (1.0 + square(50.0 * p.y));
        vec3 rock = mist * fog + (mist + 0.4 * mist.r) * 1.6 * rim;
        land += vec4(rock, 1.0) * (1.0 - land.a) * saturate(0.8 * below / blur + 0.5);
    }
    return land;
}

// `dir` points above the horizon, and a pixel takes in `blur` radians. `body` is anything that
// hangs before the stars, premultiplied. The stars have drifted for `drift` seconds.
vec3 night(vec3 dir, float blur, vec3 glow, float starlight, float drift, vec4 body) {
    const vec2 NEAR_DRIFT = vec2(0.012, 0.0), FAR_DRIFT = vec2(0.004, 0.0); // Radians a second.
    vec2 p = vec2(atan(dir.x, -dir.z), dir.y);
    float centred = 1.0 / (1.0 + 3.0 * p.x * p.x), haze = exp(-23.0 * p.y);
    float core = square(square(haze * centred * centred * centred));
    vec3 air = vec3(0.0006, 0.0008, 0.004) + vec3(0.012, 0.008, 0.06) * sqrt(haze) +
               glow * haze * centred + (2.5 * glow + glow.r * vec3(1.5, 1.6, 0.2)) * core;

    // The band rises to the right, as it will in the next scene.
    vec2 in_band = mat2(0.9, -0.436, 0.436, 0.9) * (p - vec2(0.0, 0.42));
    vec4 band = textureLod(sky_map, vec2(0.44, 0.5) + in_band * vec2(1.5 / TAU, 1.15), 0.0);
    vec3 stars = band.rgb * vec3(0.34, 0.36, 0.7) +
                 2.2 * night_stars(p + NEAR_DRIFT * drift, 17.0, blur) +
                 (0.1 + 0.5 * band.a) * night_stars(in_band + FAR_DRIFT * drift, 47.0, blur);
    vec3 sky = air + body.rgb + stars * starlight * ease(0.03, 0.25, p.y) * (1.0 - body.a);

    vec4 land = mountains(p, blur, vec3(0.02, 0.02, 0.09) + 0.45 * glow * centred);
    return sky * (1.0 - land.a) + land.rgb;
}
