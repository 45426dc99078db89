// A streak is brightest at its head, and its tail dies away.
#include "lib/shape.glsl"

flat in vec3 light;
in vec3 local;

void main() {
    float lead = local.x / (local.z + 1.0), long_enough = local.z / (local.z + 2.0);
    float fade = mix(1.0, 0.75 * (lead + 1.0) * (lead + 1.0), long_enough);
    frag_color = vec4(light * fade * bell(streak_distance_sq(local)), 0.0);
}
