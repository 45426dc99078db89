// A star's capsule of light. Near ones have room round the core for a halo and diffraction spikes.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

in vec3 local;
flat in vec3 light;
flat in float reach;

void main() {
    float distance_sq = streak_distance_sq(local), in_cores = distance_sq * reach * reach;
    vec2 across = local.xy * reach;
    float spikes = (bell(14.0 * square(across.x)) + bell(14.0 * square(across.y))) *
                   ease(0.5, 0.1, local.z) * ease(5.0, 12.0, reach);
    float halo = (0.1 * ease(1.0, 3.0, reach) + 0.4 * spikes) / (1.0 + 1.6 * in_cores);
    // A streak is brightest at its head.
    float along = 0.5 + 0.5 * clamp(local.x / (local.z + 1.0), -1.0, 1.0);
    float taper = mix(1.0, 2.0 * along * along * along, ease(0.5, 4.0, local.z));
    frag_color = vec4(light * taper * (bell(in_cores) + halo * bell(distance_sq)), 0.0);
}
