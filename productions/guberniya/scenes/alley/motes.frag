#include "lib/shape.glsl"

in vec2 corner;
in vec3 light;

void main() { frag_color = vec4(light * bell(dot(corner, corner)), 0.0); }
