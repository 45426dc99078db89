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
    float halo = (0.004 + 0.007 * rays * ease(0.02, 0.12, away)) / (away * sqrt(away) + 0.001);
    vec3 hue = mix(vec3(1.0, 0.9, 0.74), vec3(1.0, 0.52, 0.22), saturate(2.0 * away));
    frag_color = vec4(light * (core + 3.0 * hue * halo * bell(away * away)), 0.0);
}
