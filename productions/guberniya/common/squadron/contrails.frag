#include "kit/noise_volume.glsl"
#include "lib/maths.glsl"

in vec3 vapour;
in vec4 tint;

void main() {
    // The puffs stream back, and grow with the trail.
    float along = 0.11 * sqrt(max(vapour.y, 0.0)) - 0.45 * time;
    float puffs = volume_noise(vec3(0.05 * vapour.x, along, vapour.z)).x;
    float body = saturate((1.0 - vapour.x * vapour.x) * (0.2 + 1.6 * puffs) - 0.15);
    frag_color = vec4(tint.rgb * (0.7 + 0.6 * puffs), 1.0) * body * body * tint.a;
}
