#include "lib/shape.glsl"

in vec2 spot;
flat in vec3 light;

void main() { frag_color = vec4(light * bell(dot(spot, spot)), 0.0); }
