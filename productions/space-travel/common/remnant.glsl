// The supernova's remnant from afar, for one tap. Needs remnant_part: see remnant.h.
#pragma once

uniform sampler2D remnant_picture; // Mipmapped, and black along its border.

// Its light along the unit ray `dir`, which may have been bent, when it lies toward the unit vector
// `toward` (not straight up) and is about `radius` radians in radius. The pixel's footprint comes
// from derivatives, so call this outside any branch that varies by pixel.
vec3 remnant_light(vec3 dir, vec3 toward, float radius) {
    vec3 right = normalize(cross(toward, vec3(0.0, 1.0, 0.0))), up = cross(right, toward);
    vec2 p = vec2(dot(dir, right), dot(dir, up)) * 1.6 / (radius * (1.001 + dot(dir, toward)));
    return texture(remnant_picture, 0.5 + 0.5 * p).rgb * step(dot(p, p), 1.0);
}
