// The plane on which the logo lies.
#include "air.glsl"
#include "kit/quad.glsl"

uniform mat4 logo_place;
out vec2 at;

void main() {
    at = quad_corner() * vec2(8.6, 1.6);
    gl_Position = clip_position((logo_place * vec4(at, 0.0, 1.0)).xyz);
}
