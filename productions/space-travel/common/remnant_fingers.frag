// Paints a row of Rayleigh-Taylor fingers, heads up: a dense knot, and the threads that it trails.
// r: the threads. g: the knot. Both are stored as roots.
#include "lib/maths.glsl"
#include "smoke.glsl"

uniform float finger_kinds;

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float kind = floor(uv.x * finger_kinds), across = 2.0 * fract(uv.x * finger_kinds) - 1.0;
    float behind = 0.88 - uv.y, tail = max(behind, 0.0);
    vec2 curls = smoke(vec2(1.3 * across + 9.0 * kind, 5.0 * uv.y), 6);

    float aside = across + (0.5 + 0.9 * tail) * curls.x, width = 0.08 + 0.5 * tail;
    vec2 combed = vec2(2.2 * aside / width + 7.0 * kind, 4.0 * uv.y);
    float strands = exp2(9.0 * (noise_fbm(combed, 3) - 0.6));
    float threads = exp(-square(aside / width)) * strands * exp2(3.0 * curls.y - 3.0 * tail) *
                    ease(-0.02, 0.03, behind + 0.1 * curls.y);
    float knot = exp(-17.0 * length(vec2(aside, 4.0 * behind + 0.7 * curls.y)) + 2.8 * curls.x);
    float border = ease(1.0, 0.6, abs(across)) * ease(0.0, 0.4, uv.y) * ease(1.0, 0.93, uv.y);
    return vec4(sqrt(vec2(0.6 * threads, knot) * border), 0.0, 0.0);
}
