// As capital_light.frag, where there is one sample to a pixel.
#include "capital_sample.glsl"

vec3 scene(vec2 pixel) { return layer_decode(light_sample(ivec2(pixel), false).rgb); }
