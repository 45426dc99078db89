// How much of each pixel the hulls cover. Its depth is that of its nearest or farthest sample.
#include "capital_surface.glsl"

uniform bool keep_farthest;

vec3 scene(vec2 pixel) {
    float covered = 0.0, nearest = 1.0, farthest = 0.0;
    for (int i = 0; i < surface_samples(); i++) {
        float depth = texelFetch(surface_depth, surface_texel(pixel, i), 0).r;
        covered += float(depth < 1.0);
        nearest = min(nearest, depth);
        farthest = max(farthest, depth);
    }
    gl_FragDepth = keep_farthest ? farthest : nearest;
    return vec3(covered / float(surface_samples()));
}
