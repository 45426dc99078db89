// A distant star or galaxy: a soft ellipse with a bright heart.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec3 light;
in vec2 local;

void main() { frag_color = vec4(light * bell(length_sq(local)), 0.0); }
