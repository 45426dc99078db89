// A thread of light.
#include "lib/shape.glsl"

in vec2 streak_point;
in vec3 streak_color;

void main() { frag_color = vec4(streak_color * bell(dot(streak_point, streak_point)), 0.0); }
