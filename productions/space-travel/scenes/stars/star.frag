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
    // A streak has a white-hot head, and a tail that thins and dies away.
    float along = 0.5 + 0.5 * clamp(local.x / (local.z + 0.5), -1.0, 1.0);
    float tail = along * along * along;
    float head = square(tail) / (1.0 + 0.08 * square(local.z - local.x));
    float drawn_out = ease(0.0, 1.5, local.z);
    vec3 color = mix(light, 2.0 * light * tail + 3.0 * light.g * head, drawn_out);
    in_cores *= 1.0 + drawn_out * (1.0 - tail);
    frag_color = vec4(color * (bell(in_cores) + halo * bell(distance_sq)), 0.0);
}
