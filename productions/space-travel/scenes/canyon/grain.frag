// Turns a tile of relief into what shading reads: two slopes, openness to the sky, and tone.
#include "lib/maths.glsl"
#include "light.glsl"

uniform sampler2D relief;
uniform int ground;

vec2 relief_at(vec2 pixel) {
    vec4 both = texelFetch(relief, ivec2(mod(pixel, resolution)), 0);
    return ground == 1 ? both.zw : both.xy;
}

vec4 scene(vec2 pixel) {
    float texel = GRAIN_METRES / resolution.x, hidden = 0.0;
    vec2 here = relief_at(pixel), dx = vec2(1.0, 0.0), dy = vec2(0.0, 1.0);
    vec2 slope = vec2(relief_at(pixel + dx).x - relief_at(pixel - dx).x,
                      relief_at(pixel + dy).x - relief_at(pixel - dy).x) / (2.0 * texel);
    for (int i = 0; i < 12; i++) {
        float reach = 2.0 * pow(1.25, float(i));
        float rise = relief_at(pixel + rotate(dx * reach, 2.4 * float(i))).x - here.x;
        hidden += saturate(rise / (reach * texel)) / 12.0;
    }
    return vec4(0.5 - 0.5 * slope / sqrt(1.0 + dot(slope, slope)), 1.0 - 1.5 * hidden, here.y);
}
