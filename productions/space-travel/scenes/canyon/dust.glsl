// Reads what dust.frag made, at a fraction of the frame's size.
#pragma once
#include "light.glsl"

uniform sampler2D dust_light, grown_dust;

// A texel's two shares, times how well it suits a pixel at this `remoteness`; in z that weight.
vec3 dust_texel(vec2 texel, float remoteness) {
    vec2 last = vec2(textureSize(dust_light, 0) - 1);
    vec3 dust = texelFetch(dust_light, ivec2(clamp(texel, vec2(0.0), last)), 0).xyz;
    return vec3(dust.xy, 1.0) / (0.02 + square(dust.z - remoteness));
}

// The two shares for a pixel of this pass: bilinear, but favouring texels of like `remoteness`.
vec2 dust_between(vec2 pixel, float remoteness) {
    const vec2 X = vec2(1.0, 0.0), Y = vec2(0.0, 1.0);
    vec2 place = pixel / resolution * vec2(textureSize(dust_light, 0)) - 0.5;
    vec2 first = floor(place), between = place - first;
    vec3 sum = mix(
        mix(dust_texel(first, remoteness), dust_texel(first + X, remoteness), between.x),
        mix(dust_texel(first + Y, remoteness), dust_texel(first + X + Y, remoteness), between.x),
        between.y);
    return sum.xy / sum.z;
}

// The two shares, the remoteness that they suit, and how many pixels the picture moves there.
vec4 grown_dust_at(vec2 pixel) {
    return texelFetch(grown_dust, ivec2(pixel * vec2(textureSize(grown_dust, 0)) / resolution), 0);
}

vec3 through_dust(vec3 light, vec2 dust) {
    return mix(light, vec3(0.1, 0.075, 0.19), dust.y) + dust.x * sunlight() * vec3(1.0, 0.6, 0.3);
}
