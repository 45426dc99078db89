// A star's core, or one of its diffraction spikes.
#include "lib/shape.glsl"

in vec3 local, color;
flat in int is_spike;

void main() {
    float distance_sq = streak_distance_sq(local), along = abs(local.x) / (local.z + 1.0);
    // Each wavelength has its own rhythm along a spike, which beads it with colour.
    vec3 beads = 1.0 + 0.3 * cos(along * vec3(34.0, 40.0, 47.0));
    vec3 spike = beads * (1.0 - along) / (1.0 + 9.0 * along + 40.0 * along * along);
    vec3 shape = is_spike == 1 ? spike : vec3(1.0 / (1.0 + 22.0 * distance_sq));
    frag_color = vec4(color * shape * bell(distance_sq), 0.0);
}
