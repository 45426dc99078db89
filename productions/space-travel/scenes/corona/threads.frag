// Paints a tile of plasma that a magnetic field has combed along x.
// r: fine threads. g: the clumps that they gather in. b: lone, smooth loops.
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// Noise near 0 with about `features` along each axis. It repeats along x by going round a circle.
float combed(vec2 uv, vec2 features) {
    vec2 circle = rotate(vec2(features.x / TAU, 0.0), TAU * uv.x) + features.y;
    return noise_gradient_tiled(vec3(circle, uv.y * features.y), features.y);
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float loops = ease(0.0, 0.65, combed(uv, vec2(1.5, 70.0)) + 0.6 * combed(uv, vec2(2.0, 23.0)));
    uv.y += 0.022 * combed(uv, vec2(7.0, 9.0)) + 0.006 * combed(uv, vec2(19.0, 26.0));

    float threads = 0.0, clumps = 0.0, weight = 1.0;
    for (float scale = 1.0; scale < 20.0; scale *= 2.0, weight *= 0.72) {
        threads += weight * combed(uv, scale * vec2(2.5, 24.0));
        clumps += weight * combed(uv, scale * vec2(5.0, 9.0));
    }
    return vec4(0.5 + 0.6 * threads, 0.5 + 0.6 * clumps, loops * loops, 1.0);
}
