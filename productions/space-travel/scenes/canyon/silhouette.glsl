// Finds silhouettes in the picture, by the distances in its alpha.
#pragma once

uniform sampler2D color; // In alpha, the logarithm of the distance.

vec4 seen_at(vec2 pixel) {
    return texelFetch(color, ivec2(clamp(pixel, vec2(0.0), resolution - 1.0)), 0);
}

// How many doublings further than `here` the four neighbours are: right, left, above and below.
vec4 neighbour_gaps(vec2 pixel, float here) {
    const vec2 X = vec2(1.0, 0.0), Y = vec2(0.0, 1.0);
    return vec4(seen_at(pixel + X).a, seen_at(pixel - X).a, seen_at(pixel + Y).a,
                seen_at(pixel - Y).a) - here;
}
