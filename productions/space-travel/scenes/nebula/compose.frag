// The picture while the pillars are far, which need not pay for their finer detail.
#include "compose.glsl"

vec3 scene(vec2 pixel) { return composed(pixel, 0.0); }
