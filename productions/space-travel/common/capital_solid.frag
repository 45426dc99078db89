// A depth that hides the sky wherever the hulls cover the whole of a pixel.
#include "capital_surface.glsl"

vec3 scene(vec2 pixel) {
    gl_FragDepth = float(texelFetch(surface_cover, ivec2(pixel), 0).r < 1.0);
    return vec3(0.0);
}
