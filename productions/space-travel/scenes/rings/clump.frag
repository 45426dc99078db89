// Shades the stones of a clump, premultiplied.
#include "world.glsl"

uniform sampler2D clump_atlas;

in vec2 uv;
flat in vec4 light;
flat in vec3 to_sun;
flat in float detail;

void main() {
    float level = log2(detail * float(textureSize(clump_atlas, 0).x));
    vec4 stones = textureLod(clump_atlas, uv, level);
    float sunward = dot(stones.xy, to_sun.xy) / max(stones.w, 1e-3);
    frag_color = light.a * vec4(stone_light(light.rgb, sunward) * stones.z, stones.w);
}
