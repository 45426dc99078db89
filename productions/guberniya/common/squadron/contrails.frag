#include "kit/noise_volume.glsl"
#include "lib/maths.glsl"

in vec3 vapour;
in vec4 tint;

void main() {
    // The puffs stream back, and grow with the trail.
    float along = 0.16 * sqrt(max(vapour.y, 0.0)) - 0.45 * time;
    float puffs = volume_noise(vec3(0.13 * vapour.x, along, vapour.z)).x;
    float body = saturate(1.0 - vapour.x * vapour.x + 2.6 * puffs - 1.6) * (1.0 - abs(vapour.x));
    frag_color = vec4(tint.rgb, 1.0) * body * tint.a;
}
