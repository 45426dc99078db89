// The sun as a lens sees it: a core, a halo, fine spikes and a level streak.
#include "lib/maths.glsl"
#include "lib/noise.glsl"

in vec2 offset;
flat in vec3 sun_light;

void main() {
    float radius = length(offset) + 1e-5, fade = square(saturate(1.0 - radius));
    vec2 bearing = offset / radius;
    float spikes = square(square(noise_value(bearing * 9.0 + 20.0)));
    float star = pow(abs(bearing.y * (3.0 - 4.0 * bearing.y * bearing.y)), 60.0);
    float core = 40.0 * exp(-square(radius / 0.018));
    float halo = (0.012 + 0.014 * spikes + 0.02 * star) * fade / (radius * sqrt(radius) + 0.002);
    float streak = exp(-abs(offset.y) * 130.0) * square(square(1.0 - abs(offset.x) / 2.2));
    vec3 light = core + halo * vec3(1.0, 0.72, 0.45) + streak * vec3(0.25, 0.4, 0.9);
    frag_color = vec4(sun_light * light, 0.0);
}
