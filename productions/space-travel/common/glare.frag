// A small white sun, its halo, and the rays that the lens draws from it, on a quad to be added.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

in vec2 local;
flat in vec3 light;

void main() {
    float away = length(local) + 1e-5;
    vec2 around = local / away;
    float rays = square(noise_value(5.0 * around + 7.0)) * (0.3 + noise_value(37.0 * around));
    float core = 60.0 * exp(-away / 0.008);
    float halo = (0.004 + 0.008 * rays * ease(0.02, 0.12, away)) / (away * sqrt(away) + 0.001);
    // Faint gold is brown, so only the rays reach far, and they pale as they go.
    halo *= mix(exp(-5.0 * away), exp(-1.5 * away), saturate(1.5 * rays));
    vec3 hue = mix(vec3(1.0, 0.76, 0.46), vec3(0.85, 0.8, 0.85), ease(0.06, 0.4, away));
    frag_color = vec4(light * (core + 3.0 * hue * halo * bell(away * away)), 0.0);
}
