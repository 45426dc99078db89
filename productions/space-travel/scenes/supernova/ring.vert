// The equatorial ring, as a flat annulus of quads. It outruns the shell.
#include "blast.glsl"
#include "kit/quad.glsl"

uniform int ring_quads;

out vec2 place; // In the ring's plane, in its radii.

void main() {
    vec2 corner = 0.5 + 0.5 * quad_corner();
    float turn = TAU * (float(quad_index()) + corner.x) / float(ring_quads);
    place = vec2(cos(turn), sin(turn)) * mix(0.62, 1.1, corner.y);
    gl_Position = camera_matrix * vec4(vec3(place.x, 0.0, place.y) * (1.62 * radius + 4.0), 1.0);
}
