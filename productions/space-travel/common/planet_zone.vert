// Covers the part of the sky between two angles from the nadir, at infinity. The ground and the
// stars each get their own zone, so that no pixel pays for both.
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform mat3 planet_basis; // Planet space to world.
uniform vec2 zone;
uniform vec2 zone_cells; // Round, and from one angle to the other.

void main() {
    int index = int(quad_index()), around = int(zone_cells.x);
    vec2 corner = vec2(index % around, index / around) + 0.5 + 0.5 * quad_corner();
    float bearing = TAU * float(int(corner.x) % around) / zone_cells.x;
    float angle = mix(zone.x, zone.y, corner.y / zone_cells.y);
    vec3 dir = vec3(vec2(cos(bearing), sin(bearing)) * sin(angle), -cos(angle)).xzy;
    vec3 seen = planet_basis * dir * camera_basis;
    gl_Position = vec4(seen.xy * camera_focal / vec2(frame_aspect(), 1.0), seen.z - 2e-6, seen.z);
}
