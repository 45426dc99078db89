// The quad that holds the giant's map.
#include "kit/quad.glsl"
#include "sky.glsl"

out vec2 uv;

void main() {
    uv = 0.5 + 0.5 * quad_corner();
    gl_Position = sky_position(giant_axes * vec3((uv - 0.5) * GIANT_FIELD, 1.0));
}
