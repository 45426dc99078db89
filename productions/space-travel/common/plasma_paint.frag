// Paints a tile of plasma that repeats both ways, as `Plasma` in plasma.glsl. It flows along y.
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// Within about +-0.5. `period` features of the first octave span the tile.
float tiled(vec2 uv, float period, int octaves, float roughness, float seed) {
    float sum = 0.0, amplitude = 1.0;
    for (int i = 0; i < octaves; i++, period *= 2.0, amplitude *= roughness) {
        sum += amplitude * noise_gradient_tiled(vec3(uv * period + 0.37, seed), period);
    }
    return sum;
}

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec2 eddy = vec2(tiled(uv, 5.0, 4, 0.5, 1.0), tiled(uv, 5.0, 4, 0.5, 2.0));
    uv += 0.075 * eddy;
    float cloud = tiled(uv, 4.0, 7, 0.62, 3.0), vein = tiled(uv, 6.0, 3, 0.5, 4.0);
    return vec3(ease(-0.35, 0.85, cloud), 0.5 + eddy.y, ease(0.0, 0.3, -cloud - 0.4 * vein));
}
