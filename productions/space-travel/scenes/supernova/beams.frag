// A beam: a widening cone of rays, with knots racing out along them.
#include "blast.glsl"
#include "kit/noise_volume.glsl"
#include "lib/shape.glsl"

in vec3 wedge;

void main() {
    float along = wedge.y, across = wedge.x / (along + 0.004);
    float knots = volume_noise(vec3(0.35 * across, 0.25 * (along - time), 0.5)).x;
    float rays = exp2(6.0 * knots - 3.0);
    float fade = square(1.0 - along) / (0.1 + 7.0 * along) * ease(0.05, 0.4, wedge.z);
    vec3 light = mix(SHOCK_BLUE, PULSAR_BLUE, saturate(abs(across) + along));
    frag_color = vec4(light * rays * bell(square(across)) * fade * length(beam), 0.0);
}
