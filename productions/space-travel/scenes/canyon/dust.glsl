// Reads what dust.frag made, at a fraction of the frame's size.
#pragma once
#include "light.glsl"

uniform sampler2D dust_light;

// A texel's two shares, times how well it suits a pixel at this `remoteness`; in z that weight.
vec3 dust_texel(vec2 texel, float remoteness) {
    vec2 last = vec2(textureSize(dust_light, 0) - 1);
    vec3 dust = texelFetch(dust_light, ivec2(clamp(texel, vec2(0.0), last)), 0).xyz;
    return vec3(dust.xy, 1.0) / (0.02 + square(dust.z - remoteness));
}

// A pixel of the frame with the dust before it. `seen` is its light and the log of its distance.
vec3 through_dust(vec4 seen, vec2 pixel) {
    vec2 place = pixel / resolution * vec2(textureSize(dust_light, 0)) - 0.5;
    vec2 first = floor(place), between = place - first;
    vec3 sum = mix(
        mix(dust_texel(first, seen.a), dust_texel(first + vec2(1.0, 0.0), seen.a), between.x),
        mix(dust_texel(first + vec2(0.0, 1.0), seen.a), dust_texel(first + 1.0, seen.a), between.x),
        between.y);
    vec2 dust = sum.xy / sum.z;
    return mix(seen.rgb, 0.16 * SKYLIGHT, dust.y) + dust.x * sunlight() * vec3(1.0, 0.6, 0.3);
}
