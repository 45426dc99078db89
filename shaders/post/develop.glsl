// From light to display colour: aberration, bloom, exposure, ACES, vignette and sRGB.
#pragma once

#include "lib/color.glsl"
#include "picture.glsl"

uniform sampler2D glow;

flat in vec2 to_frame, to_glow;
flat in float corner_drift, corner_shade, light_gain, glow_gain;

// `glass` tints the light, as a filter over the lens would.
vec3 develop(vec3 glass) {
    vec2 pixel = gl_FragCoord.xy, uv = pixel * to_frame, centred = 2.0 * uv - 1.0;
    float corner = 0.5 * dot(centred, centred);

    // Red against cyan, as in most real lenses. Moving blue too would cost a tenth of the chain.
    vec3 light = texelFetch(picture, ivec2(pixel), 0).rgb;
    light.r = textureLod(picture, uv - centred * (corner * corner_drift), 0.0).r;
    light = light_gain * finite_light(light) +
            glow_gain * textureLod(glow, pixel * to_glow, 0.0).rgb;
    float falloff = 1.0 - corner_shade * corner * (0.5 + 0.5 * corner);
    return srgb_encode(tone_map_aces(light * glass) * falloff);
}
