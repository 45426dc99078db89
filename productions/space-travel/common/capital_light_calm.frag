// As capital_light_once.frag, where no ship is arriving or shades another.
#include "capital_sample.glsl"

vec3 scene(vec2 pixel) { return layer_decode(light_sample(ivec2(pixel), true).rgb); }
