// The top of the bloom pyramid: a quarter-size picture of what is bright enough to glow.
//
// Each texel looks at 6x6 pixels. Its colour is their mean under a tent, and neighbouring tents sum
// to one. Its threshold is judged on their plain mean, which is the same wherever in the 6x6 a
// small highlight lies. So the glow of a moving highlight keeps its energy, and does not flicker.
#include "lib/color.glsl"
#include "picture.glsl"

uniform float threshold = 0.8; // [0, 16] Brightness at which half of the light blooms

// Where a lone spark stops adding to its glow, as the Karis average would have it.
const float SPARK_LIMIT = 80.0;

vec3 scene(vec2 pixel) {
    vec2 uv = 4.0 * pixel / frame_size, pair = 2.0 / frame_size;
    vec3 tent = vec3(0.0), box = vec3(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 offset = vec2(i % 3, i / 3) - 1.0;
        vec3 tap = textureLod(picture, uv + offset * pair, 0.0).rgb;
        vec2 weight = (2.0 - abs(offset)) / 4.0;
        tent += tap * weight.x * weight.y;
        box += tap / 9.0;
    }
    box = finite_light(box) * exposure;
    float level = mix(luminance(box), max(box.r, max(box.g, box.b)), 0.5);
    float gate = level / (level + threshold + 1e-6);
    return finite_light(tent) * gate / (1.0 + level / SPARK_LIMIT);
}
