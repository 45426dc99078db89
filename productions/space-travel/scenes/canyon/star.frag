// A star. It leaves alpha, which is the sky's distance, as it is.
#include "lib/shape.glsl"

in vec2 corner;
in vec3 starlight;

void main() { frag_color = vec4(starlight * bell(dot(corner, corner)), 0.0); }
