// A glint on the logo.
#include "glint.glsl"

in vec2 from_middle;
in float strength;

void main() { frag_color = vec4(vec3(2.2, 2.4, 3.0) * star_glint(from_middle) * strength, 0.0); }
