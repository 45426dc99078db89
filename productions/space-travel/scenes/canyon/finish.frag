// Lays the dust over the picture, and marks silhouettes for smooth.frag by leaving them at the far
// plane. They are few, and the depth test spares all other pixels the search along them.
#include "dust.glsl"
#include "silhouette.glsl"

const float LEAST_EDGE = 0.09; // In doublings of distance.

vec3 scene(vec2 pixel) {
    vec4 seen = seen_at(pixel), gaps = neighbour_gaps(pixel, seen.a);
    gl_FragDepth = step(LEAST_EDGE, max(abs(gaps.x + gaps.y), abs(gaps.z + gaps.w)));
    return through_dust(seen, pixel);
}
