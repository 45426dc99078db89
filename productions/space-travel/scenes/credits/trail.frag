// A ribbon of light, soft at its edges.
#include "lib/shape.glsl"

in vec3 light;
in float across;

void main() { frag_color = vec4(2.4 * light * bell(across * across), 0.0); }
