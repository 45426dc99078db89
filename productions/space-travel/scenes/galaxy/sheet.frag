// The sheet at full size, inside soft light that is drawn smaller.
#include "disc.glsl"

uniform sampler2D glow_before, glow_behind;

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    vec4 before = textureLod(glow_before, uv, 0.0), behind = textureLod(glow_behind, uv, 0.0);
    return galaxy_seen(camera_ray(pixel), Glow(before.rgb, before.a, behind.rgb, behind.a));
}
