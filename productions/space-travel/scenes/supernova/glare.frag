// What casts rays, at a fraction of the frame's size: the brightest of the front layer, and in a
// the gaps in it.
#include "lib/color.glsl"
#include "lib/maths.glsl"

uniform sampler2D front_layer;

vec4 scene(vec2 pixel) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = 0.66 * (vec2(i & 1, i >> 1) - 0.5);
        vec4 front = textureLod(front_layer, (pixel + corner) / resolution, 0.0);
        float brightness = luminance(front.rgb);
        float kept = ease(0.6, 2.5, brightness) / (1.0 + 0.2 * brightness);
        sum += vec4(front.rgb * kept, 1.0 - front.a);
    }
    return 0.25 * sum;
}
