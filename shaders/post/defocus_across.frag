#include "defocus_box.glsl"

vec4 scene(vec2 pixel) { return box_blur(pixel, vec2(1.0, 0.0)); }
