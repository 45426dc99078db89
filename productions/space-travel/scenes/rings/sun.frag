// A small white sun, its halo, and the rays that the iris draws from it.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

in vec2 local;
flat in vec3 light;

void main() {
    float away = length(local) + 1e-5, spikes = 0.0;
    for (int i = 0; i < 3; i++) {
        float across = rotate(local, 0.25 + PI * float(i) / 3.0).y;
        spikes += exp(-abs(across) / (0.0025 + 0.008 * away));
    }
    float rays = noise_value(14.0 * local / away);
    float core = 60.0 * bell(square(away / 0.03));
    float halo = (0.0035 + 0.002 * rays + 0.014 * spikes) / (away * sqrt(away) + 0.001);
    vec3 hue = mix(vec3(1.0, 0.88, 0.7), vec3(1.0, 0.6, 0.3), saturate(2.0 * away));
    frag_color = vec4(light * (core + 3.0 * hue * halo * bell(away * away)), 0.0);
}
