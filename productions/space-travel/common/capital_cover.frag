// How much of each pixel the hulls cover. Its depth is that of its nearest sample.
#include "capital_surface.glsl"

vec3 scene(vec2 pixel) {
    float covered = 0.0, nearest = 1.0;
    for (int i = 0; i < surface_samples(); i++) {
        float depth = texelFetch(surface_depth, surface_texel(pixel, i), 0).r;
        covered += float(depth < 1.0);
        nearest = min(nearest, depth);
    }
    gl_FragDepth = nearest;
    return vec3(covered / float(surface_samples()));
}
