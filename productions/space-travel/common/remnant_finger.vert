// A finger of ejecta: a card along a radius, turned to face the eye. They grow in clumps.
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "lib/maths.glsl"
#include "remnant_colors.glsl"
#include "remnant_view.glsl"

uniform float finger_kinds;

out vec2 uv;
out vec3 thread_color, knot_color;

const uint CLUMPS = 110u;

void main() {
    uint id = quad_index();
    vec3 own = hash_unit3(id, 5u), clump = hash_unit3(id % CLUMPS, 6u), look = hash_unit3(id, 7u);
    vec3 way = normalize(sphere_point(clump.xy) + 0.17 * sqrt(look.z) * sphere_point(own.xy));
    float reach = 0.72 + 0.22 * own.z + 0.34 * square(clump.z * clump.z) * (1.0 - 0.7 * look.z);
    float size = reach * (0.14 + 0.26 * look.x * look.x);

    vec3 head = way * reach * vec3(1.0, 0.88, 1.0);
    vec3 dir = normalize(head * remnant_radius - remnant_eye), side = cross(way, dir);
    float turned = length(side) + 1e-5;
    vec2 corner = quad_corner();
    vec3 point = head + size * (0.5 * (corner.y - 1.0) * way + 0.17 * corner.x * side / turned);
    uv = 0.5 + 0.5 * corner;
    uv.x = (uv.x + float(id % uint(finger_kinds))) / finger_kinds;

    // Seen end on, a card would give itself away.
    float glow = remnant_glow(head) * ease(0.45, 0.95, turned) * (0.12 + square(look.y * look.y));
    bool oxygen = id % CLUMPS % 4u == 0u;
    thread_color = glow * cooling(oxygen ? OXYGEN_TEAL : HYDROGEN_PINK, remnant_heat);
    knot_color = 3.0 * glow * (oxygen ? OXYGEN_TEAL + 0.3 * SHOCK_BLUE : SULPHUR_GOLD);
    gl_Position = glow > 0.0 ? remnant_matrix * vec4(point * remnant_radius, 1.0) : QUAD_HIDDEN;
}
