// The ship in plan, from above or below: its depth is a map of heights.
#include "capital_space.glsl"
#include "kit/vertex.glsl"

uniform float side; // 1 for above, -1 for below.

void main() {
    gl_Position = vec4((vertex_position / SHIP_EXTENT).xzy * vec3(1.0, 1.0, -side), 1.0);
}
