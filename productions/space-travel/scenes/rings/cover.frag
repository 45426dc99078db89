// How much of the view the chunks hide, at a quarter of the size.
#include "kit/layer.glsl"

vec4 scene(vec2 pixel) {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1) - 0.5;
        sum += textureLod(layer_color, (pixel + 0.5 * corner) / resolution, 0.0).a;
    }
    return vec4(0.25 * sum);
}
