// Puts the window in which the hull was drawn into the frame, with its depth.
#include "kit/layer.glsl"

uniform vec2 corner;

vec4 scene(vec2 pixel) {
    vec4 hull = layer_fetch(pixel - corner);
    gl_FragDepth = texelFetch(layer_depth, ivec2(pixel - corner), 0).r;
    return vec4(layer_decode(hull.rgb), hull.a);
}
