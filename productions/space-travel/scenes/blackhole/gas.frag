// Paints the disc's gas: once round it along x, and the logarithm of the radius up y.
// rgb: turbulence at three scales, kept apart so that each can fade at its own distance.
// a: the hot spots.
#include "kit/noise_volume.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec2 eddy = volume_noise(vec3(uv * vec2(2.0, 3.0), 0.2)) - 0.5;
    vec2 ripple = volume_noise(vec3(uv * vec2(7.0, 9.0), 0.7) + 0.3 * eddy.x) - 0.5;
    vec2 p = uv + vec2(0.0, 0.012 * eddy.x + 0.003 * ripple.x);

    float lanes = volume_noise(vec3(p * vec2(1.0, 4.0), 0.45 + p.y)).x;
    float streaks = volume_noise(vec3(p * vec2(3.0, 15.0), 0.1 + 0.7 * p.y)).x;
    float threads = 0.5 + 0.75 * noise_gradient_tiled(vec3(p * vec2(48.0, 480.0), 9.0 * p.y), 48.0);
    float spots = ease(0.42, 0.0, noise_worley_tiled(vec3(p * vec2(7.0, 28.0), 3.0 * p.y), 7.0));
    return vec4(lanes, streaks, threads, spots);
}
