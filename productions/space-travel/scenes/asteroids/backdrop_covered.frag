// The haze shows through a distant rock, but what lies beyond it must not.
#include "backdrop.glsl"

vec3 scene(vec2 pixel) { return backdrop(pixel, haze_at(pixel), vec3(0.0)); }
