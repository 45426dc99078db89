// Paints a third of the ring, round it in x and outward in y: gas that the giant shed long ago,
// set alight by the blast. r: its sharp front. g: the combed wake. b: a string of pearls, as round
// SN 1987A. All are stored as roots.
#include "common/smoke.glsl"
#include "ejecta.glsl"
#include "lib/maths.glsl"

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, around = rotate(vec2(1.0, 0.0), TAU * uv.x);
    float r = mix(RING_EDGES.x, RING_EDGES.y, uv.y);
    vec3 curls = smoke(vec3(4.5 * around, 22.0 * r), 7);
    float behind = 1.0 - r + 0.035 * curls.x, wake = max(behind, 0.0);

    float front = exp(-abs(behind) / 0.0016) +
                  0.3 * exp(-abs(behind - 0.02 + 0.05 * curls.y) / 0.002);
    float comb = exp2(5.0 * (noise_fbm(vec3(36.0 * around, 7.0 * r) + 1.5 * curls, 3) - 0.55));
    float gas = ease(-0.004, 0.002, behind) * comb * exp2(3.5 * curls.y) *
                (0.3 * exp(-wake / 0.014) + 0.07 * exp(-wake / 0.05));
    float clumps = noise_fbm(vec3(60.0 * around, 170.0 * r) + 2.0 * curls, 3) - 0.84;
    float pearls = exp2(24.0 * clumps + 5.0 * curls.z) * exp(-square((behind - 0.04) / 0.016));
    float edges = ease(0.0, 0.4, uv.y) * ease(1.0, 0.95, uv.y);
    return vec4(sqrt(edges * vec3(0.3 * front * exp2(6.0 * curls.z), gas, pearls)), 0.0);
}
