// Puts the window in which the hull was drawn into the frame.
#include "kit/camera.glsl"
#include "kit/layer.glsl"

uniform vec2 corner;
uniform float hull_z; // Of its nearest point.

vec4 scene(vec2 pixel) {
    vec4 hull = layer_fetch(pixel - corner);
    gl_FragDepth = camera_depth(hull_z);
    return vec4(layer_decode(hull.rgb), hull.a);
}
