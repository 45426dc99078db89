// Paints a tile of detail too fine to march, with the cluster toward +y. r: extra dust. g: how much
// that faces the cluster. b: threads along the wind. a: a second field like r. All average 0.5.
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// As in common/smoke.glsl, but it tiles. The largest eddies are `cells` to a side.
vec2 tiled_smoke(vec2 uv, float cells, float seed) {
    vec2 sum = vec2(0.0);
    for (float amplitude = 0.5; cells < 400.0; cells *= 2.0, amplitude *= 0.66) {
        vec3 p = vec3(uv * cells + 0.37, seed);
        vec2 eddy = vec2(noise_gradient_tiled(p, cells), noise_gradient_tiled(p + 2.5, cells));
        sum += amplitude * eddy;
        uv += 0.33 * vec2(eddy.y, -eddy.x) / cells;
    }
    return sum;
}

// Banks of cloud, one behind another: each has a sharp, lit crest, and darkens down to the next.
float banks(float height) {
    float phase = fract(height);
    return (0.3 + 0.7 * phase) * phase * ease(1.0, 0.86, phase) - 0.3;
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec2 large = tiled_smoke(uv, 8.0, 0.5), small = tiled_smoke(uv, 24.0, 1.5);
    float great = banks(11.0 * uv.y + 4.2 * large.x) * ease(-0.2, 0.15, large.y);
    float lesser = banks(31.0 * uv.y + 3.6 * small.x + 5.0 * large.x) * ease(-0.15, 0.2, small.y);
    float facing = 0.42 * great + 0.34 * lesser + 0.2 * small.x;

    vec3 combed = vec3((uv + vec2(0.04, 0.1) * large.yx) * vec2(64.0, 16.0), 0.5);
    float threads = 0.22 - 1.2 * abs(noise_gradient_tiled(combed, 16.0));
    return 0.5 + vec4(0.7 * large.x + 0.6 * small.y, facing, threads, large.y);
}
