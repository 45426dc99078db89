// Puts the window in which the hull was drawn into the frame.
#include "kit/layer.glsl"

uniform vec2 corner;

vec4 scene(vec2 pixel) {
    vec4 hull = layer_fetch(pixel - corner);
    return vec4(layer_decode(hull.rgb), hull.a);
}
