// A star drawn as a point: a soft dot that fills it.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec3 light;

void main() { frag_color = vec4(light * bell(length_sq(2.0 * gl_PointCoord - 1.0)), 0.0); }
