// The end of the chain, when there is neither a gradient nor a grade.
#include "develop.glsl"
#include "grain.glsl"

vec3 scene(vec2 pixel) { return with_grain(develop(pixel, vec3(1.0)), pixel); }
