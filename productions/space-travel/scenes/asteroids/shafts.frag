// The first, short blur of the open sky toward the sun.
#include "sun.glsl"

uniform sampler2D open_sky;

vec3 scene(vec2 pixel) {
    vec2 sun = screen_uv(sun_point()), offset = pixel / resolution - sun;
    float open = 0.0;
    for (int i = 0; i < SHAFT_STEPS; i++, offset *= SHAFT_STEP)
        open += textureLod(open_sky, sun + offset, 0.0).r;
    return vec3(open / float(SHAFT_STEPS));
}
