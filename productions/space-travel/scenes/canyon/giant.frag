// The giant's light. It leaves alpha, which is the sky's distance, as it is.
#include "sky.glsl"

uniform float sharpness; // The angle that a texel may cover.

in vec2 uv;

void main() {
    float level = round(log2(sharpness * float(textureSize(giant_map, 0).x) / GIANT_FIELD.x));
    vec3 root = textureLod(giant_map, uv, level).rgb;
    frag_color = vec4(GIANT_RANGE * root * root, 0.0);
}
