// How much of each pixel the hulls cover. Its depth is theirs, or else a mask that lets a later
// fullscreen pass through only where they are.
#include "capital_surface.glsl"

uniform bool as_mask;

vec3 scene(vec2 pixel) {
    float cover = 0.0, nearest = 1.0;
    for (int i = 0; i < 4; i++) {
        float depth = texelFetch(surface_depth, surface_texel(pixel, i), 0).r;
        cover += depth < 1.0 ? 0.25 : 0.0;
        nearest = min(nearest, depth);
    }
    gl_FragDepth = as_mask ? ceil(cover) : nearest;
    return vec3(cover);
}
