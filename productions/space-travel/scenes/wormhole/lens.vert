// A zone of the sphere round the eye, about the mouth's axis.
#include "common/held_pulse.glsl"
#include "kit/quad.glsl"
#include "mouth.glsl"

uniform vec2 zone; // The angles from the axis at which it starts and ends.

flat out vec3 axis;
flat out float ring_glow;

const uint ZONE_SIDES = 12u, ZONE_RINGS = 3u; // As in wormhole.c.

void main() {
    uvec2 corner = uvec2(quad_index() % ZONE_SIDES, quad_index() / ZONE_SIDES) +
                   uvec2(0.5 * quad_corner() + 0.5);
    float turns = float(corner.x % ZONE_SIDES) / float(ZONE_SIDES);
    float angle = mix(zone.x, zone.y, float(corner.y) / float(ZONE_RINGS));
    vec3 dir = vec3(rotate(vec2(sin(angle), 0.0), TAU * turns), cos(angle));
    gl_Position = camera_matrix * vec4(camera_eye + mouth_basis() * dir, 1.0);
    axis = mouth_axis();
    ring_glow = 1.0 + held_pulse(kick, 5.0);
}
