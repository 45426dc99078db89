// The picture as the pillars come near.
#include "compose.glsl"

uniform float nearing; // From 0 to 1.

vec3 scene(vec2 pixel) { return composed(pixel, nearing); }
