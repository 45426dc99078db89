// The end of the chain, when there is neither a gradient nor a grade.
#include "develop.glsl"
#include "grain.glsl"

void main() { frag_color = vec4(with_grain(develop(vec3(1.0))), 1.0); }
