// A star's capsule of light. The brightest have room round the core for a halo and spikes.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec3 local;
flat in vec3 light;
flat in vec2 flare;

void main() {
    float distance_sq = streak_distance_sq(local), in_cores = distance_sq * square(flare.x);
    vec2 across = local.xy * flare.x;
    float spikes = bell(6.0 * square(across.x)) + bell(6.0 * square(across.y));
    float halo = flare.y * (0.1 + 0.4 * spikes) / (1.0 + 1.6 * in_cores);
    // A streak comes to a point at its head, is brightest just behind that, and dies away.
    float along = 0.5 + 0.5 * clamp(local.x / (local.z + 1.0), -1.0, 1.0);
    float comet = 3.0 * along * along * along * ease(1.0, 0.8, along);
    float taper = mix(1.0, comet, ease(0.5, 4.0, local.z));
    frag_color = vec4(light * taper * (bell(in_cores) + halo * bell(distance_sq)), 0.0);
}
