// Any pass's target, made fit to be seen. NaN and infinity are magenta.
#include "lib/color.glsl"

uniform sampler2D image;
uniform float gain;
uniform bool shows_alpha, is_depth, is_bytes;

vec3 scene(vec2 pixel) {
    vec4 texel = texelFetch(image, ivec2(pixel), 0);
    vec3 value = is_depth ? vec3(1.0 - texel.r) : shows_alpha ? texel.aaa : texel.rgb;
    if (any(isnan(texel)) || any(isinf(texel))) return vec3(1.0, 0.0, 1.0);
    value = min(abs(value) * gain, 1.0);
    return is_bytes ? value : srgb_encode(value);
}
