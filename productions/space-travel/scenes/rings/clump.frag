// Shades the stones of a clump, premultiplied.
#include "world.glsl"

uniform sampler2D clump_atlas;

in vec2 uv;
flat in vec4 light;
flat in vec2 to_sun;
flat in float level;

void main() {
    vec4 stones = textureLod(clump_atlas, uv, level);
    float sunward = dot(stones.xy, to_sun) / max(stones.w, 1e-3);
    frag_color = light.a * vec4(stone_light(light.rgb, sunward) * stones.z, stones.w);
}
