// How much of the sky behind is open, at reduced size.
#include "kit/layer.glsl"

vec3 scene(vec2 pixel) { return vec3(1.0 - textureLod(layer_color, pixel / resolution, 0.0).a); }
