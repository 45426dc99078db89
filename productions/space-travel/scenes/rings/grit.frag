// A speck of the atlas of dust.
#include "lib/shape.glsl"

in vec2 local;
flat in vec4 light;

void main() { frag_color = light * bell(dot(local, local)); }
