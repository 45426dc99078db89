// Seen down the throat, the galaxy's core is a sun, and the gas combs its light into shafts.
#include "lib/noise.glsl"
#include "mouth.glsl"

uniform vec2 core_place; // In the galaxy's portrait.

vec4 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel), seen = dir * mouth_basis();
    vec2 from_core = seen.xy / (max(seen.z, 0.05) * far_zoom) - rotate(core_place, -far_turn);
    float away = length(from_core) + 1e-5;
    vec2 around = from_core / away;
    float shafts = square(noise_value(vec3(4.0 * around, 0.9 * time))) *
                   (0.4 + noise_value(vec3(15.0 * around, 1.3 * time)));
    // They start beyond the arms, so that the galaxy keeps its blacks.
    shafts *= 0.35 * ease(0.55, 1.1, away) * exp(-1.6 * away);
    vec3 light = WHITE_GOLD * 0.005 / (away * away + 0.001) * exp(-9.0 * away) +
                 mix(WHITE_GOLD, 0.5 * ICE, ease(0.6, 1.4, away)) * shafts;
    float within = throat * ease(1.0, 0.8, off_axis(dir) / mouth_angle);
    return vec4(light * within * (0.6 + 0.15 * dawn), 0.0);
}
