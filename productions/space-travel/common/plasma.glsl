// Sheets of glowing plasma that wrap round an axis: the walls of a tunnel, the arms of a vortex.
#pragma once
#include "kit/noise_volume.glsl"
#include "lib/maths.glsl"

// The share of a turn at which `p` lies round the origin.
float turns_of(vec2 p) { return atan(p.y, p.x + 1e-9) / TAU; }

// `place` is turns round the axis, distance along the flow, and which sheet. The noise volume
// repeats, so there is no seam. Gives the sheet's soft folds (x), the bright threads that run
// through them (y), and a slow variation for its hue (z), all from 0 to 1.
// `blur` is the pixel's size in units of `place`.
vec3 plasma(vec3 place, float blur) {
    vec2 broad = volume_noise(place);
    vec2 fine = volume_noise(place * vec3(4.0, 1.0, 1.0) + vec3(0.5 * broad.x, 0.3, 0.4));
    float folds = ease(0.38, 0.85, 0.7 * broad.x + 0.3 * fine.y + 0.25 * (fine.x - 0.5));
    float width = 0.018 + 9.0 * blur;
    float threads = 0.018 * width / (square(fine.x - 0.5) + width * width);
    return vec3(folds * folds, threads * folds, broad.y);
}
