// Turns the tiles of relief into what shading reads: a slope and a tone for cliffs, then for the
// ground. The sun is low, so the one slope that matters is the level one along the tile's x.
#include "lib/maths.glsl"
#include "light.glsl"

uniform sampler2D relief;

const int PROBES = 10;

vec2 heights_at(vec2 pixel) { return texelFetch(relief, ivec2(mod(pixel, resolution)), 0).xz; }

vec4 scene(vec2 pixel) {
    const vec2 X = vec2(1.0, 0.0), Y = vec2(0.0, 1.0);
    float texel = GRAIN_METRES / resolution.x;
    vec4 here = texelFetch(relief, ivec2(pixel), 0);
    vec2 slope = (heights_at(pixel + X) - heights_at(pixel - X)) / (2.0 * texel);
    float ledge = (heights_at(pixel - Y).x - heights_at(pixel + Y).x) / (2.0 * texel);

    vec2 hidden = vec2(0.0);
    for (int i = 0; i < PROBES; i++) {
        float reach = 2.0 * pow(1.3, float(i));
        vec2 rise = heights_at(pixel + rotate(X * reach, 2.4 * float(i))) - here.xz;
        hidden += clamp(rise / (reach * texel), 0.0, 1.0) / float(PROBES);
    }
    // The top of a ledge catches the sky, and its underside is dark.
    vec2 tone = here.yw * (1.15 - 1.3 * hidden) * vec2(1.0 + 0.5 * clamp(ledge, -1.2, 1.0), 1.0);
    return vec4(0.5 - 0.5 * slope * inversesqrt(1.0 + slope * slope), tone).xzyw;
}
