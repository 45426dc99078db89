// The picture before the dust is laid over it, at the size of the frame.
#pragma once

uniform sampler2D color; // In alpha, the logarithm of the distance.

vec4 seen_at(vec2 pixel) {
    return texelFetch(color, ivec2(clamp(pixel, vec2(0.0), resolution - 1.0)), 0);
}
