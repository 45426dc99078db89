// A box blur along one direction, in which each texel reaches as far as its own circle of
// confusion. Three such blurs make a hexagon (White and Barré-Brisebois 2011; McIntosh et al. 2012).
#pragma once

#include "confusion.glsl"

uniform sampler2D circles;

const float MOST_TAPS = 10.0; // To each side.

vec4 box_blur(vec2 pixel, vec2 direction) {
    float own = texelFetch(circles, ivec2(pixel), 0).a;
    float taps = min(ceil(widest_confusion()), MOST_TAPS), spacing = widest_confusion() / taps;
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (float i = -taps; i <= taps; i++) {
        vec4 tap = textureLod(circles, (pixel + i * spacing * direction) / resolution, 0.0);
        // What lies behind cannot spread over what is in front.
        float reach = tap.a > own ? min(abs(tap.a), abs(own)) : abs(tap.a);
        float weight = clamp(reach / spacing - abs(i) + 1.0, 0.0, 1.0) / (reach + 0.5);
        sum += weight * tap;
        total += weight;
    }
    return sum / total;
}
