// A streak is a spindle: brightest and widest near its head, and drawn to a point at both ends.
#include "lib/shape.glsl"

flat in vec3 light;
in vec3 local;

void main() {
    float lead = clamp(0.5 + 0.5 * local.x / (local.z + 1.0), 0.0, 1.0);
    float fade = mix(1.0, 13.0 * lead * lead * (1.0 - lead), local.z / (local.z + 2.0));
    frag_color = vec4(light * fade * bell(streak_distance_sq(local)), 0.0);
}
