// Birds of one colour.
#include "kit/bird_surface.glsl"

uniform vec3 bird_color;

void main() { frag_color = vec4(bird_color, 1.0) * bird_coverage(); }
