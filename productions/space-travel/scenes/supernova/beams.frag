// A beam: a needle of light in a fainter cone, with knots racing out along it.
#include "blast.glsl"
#include "kit/noise_volume.glsl"
#include "lib/shape.glsl"

in vec3 wedge;

void main() {
    float along = wedge.y, across = wedge.x / (along + 0.03);
    float rays = volume_noise(vec3(0.22 * across, 0.3 * along - 0.25 * time, 0.5)).x;
    vec3 light = SHOCK_BLUE * 1.6 / (1.0 + square(across / 0.07)) + PULSAR_BLUE * 1.4 * rays;
    float fade = square(1.0 - along) / (0.25 + 4.0 * along) * ease(0.05, 0.4, wedge.z);
    frag_color = vec4(light * (0.4 + 1.2 * rays) * bell(square(across)) * fade * length(beam), 0.0);
}
