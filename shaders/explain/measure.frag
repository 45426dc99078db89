// Finds one level of a sheet in each pixel, by bisection over a sample of the sheet's texels.
#include "levels.glsl"

uniform sampler2D sheet;

const int SAMPLES = 610;
const float GOLDEN = 0.618034;

// The search runs over the signed logarithm, so it is as sure of small values as of large ones.
vec4 value_at(vec4 stops) { return sign(stops) * (exp2(abs(stops)) - 1.0) / 4096.0; }

vec4 scene(vec2 pixel) {
    float wanted = float(SAMPLES) * mix(0.004, 0.996, floor(pixel.x) / float(LEVELS - 1));
    vec2 size = vec2(textureSize(sheet, 0));
    vec4 stops = vec4(0.0);
    for (float stride = 14.0; stride > 0.001; stride *= 0.5) {
        vec4 guess = value_at(stops), below = vec4(0.0);
        for (int i = 0; i < SAMPLES; i++) {
            vec2 uv = vec2((float(i) + 0.5) / float(SAMPLES), fract(float(i) * GOLDEN));
            below += step(texelFetch(sheet, ivec2(uv * size), 0), guess);
        }
        stops += stride * (1.0 - 2.0 * step(wanted, below));
    }
    return value_at(stops);
}
