// The whole frame, at one ray to a pixel.
#include "lens.glsl"

vec3 scene(vec2 pixel) { return lensed_light(pixel, 1); }
