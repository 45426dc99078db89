// The interface's triangles: places in pixels from the top left, and in the normal, the image's.
#include "kit/vertex.glsl"

out vec2 uv;
out vec4 tint;

void main() {
    uv = vertex_normal.xy;
    tint = vertex_material;
    gl_Position = vec4((2.0 * vertex_position.xy / resolution - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
