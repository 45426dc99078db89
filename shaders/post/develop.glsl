// From light to display colour: aberration, bloom, exposure, ACES, vignette and sRGB.
#pragma once

#include "lib/color.glsl"
#include "picture.glsl"

uniform sampler2D glow;
uniform float glow_strength;
uniform float aberration = 0.3; // [0, 8] How far red drifts out at the corners, in 1/1000 frames
uniform float vignette = 0.3;   // [0, 1] Darkening at the corners

// `glass` tints the light, as a filter over the lens would.
vec3 develop(vec2 pixel, vec3 glass) {
    vec2 uv = pixel / resolution, centred = 2.0 * uv - 1.0;
    float corner = 0.5 * dot(centred, centred);

    // Red against cyan, as in most real lenses. Moving blue too would cost a tenth of the chain.
    vec2 drift = centred * corner * aberration * 0.001;
    vec3 light = texelFetch(picture, ivec2(pixel), 0).rgb;
    light.r = textureLod(picture, uv - drift, 0.0).r;
    vec2 in_glow = pixel / (4.0 * ceil(resolution / 4.0));
    light = finite_light(light) + glow_strength * textureLod(glow, in_glow, 0.0).rgb;
    float falloff = 1.0 - vignette * corner * (0.5 + 0.5 * corner);
    return srgb_encode(tone_map_aces(light * glass * exposure) * falloff);
}
