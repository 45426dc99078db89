// Gas that the giant shed long ago, set alight by the blast: a sharp front with a string of pearls,
// as round SN 1987A, and combed streaks behind it.
#include "blast.glsl"
#include "kit/noise_volume.glsl"

in vec2 place;

void main() {
    float r = length(place);
    vec2 around = place / r, coarse = volume_noise(vec3(0.7 * place, 0.2));
    vec2 comb = volume_noise(vec3(2.2 * around, 0.35 * r));
    float behind = 1.0 + 0.035 * (coarse.x - 0.5) + 0.012 * (comb.x - 0.5) - r;
    float width = 0.003 + 0.7 * fwidth(r);

    float front = 0.004 / width / (1.0 + square(behind / width));
    float wake = ease(-width, width, behind) * exp(-behind / (0.015 + 0.2 * square(comb.x * coarse.y * 2.0)));
    float grooves = volume_noise(vec3(0.25 * around, 3.0 * behind)).x;
    float pearls = square(ease(0.5, 0.85, comb.y)) * exp(-square((behind - 0.03) / 0.014));
    vec3 light = SHOCK_BLUE * front * (0.3 + coarse.y) +
                 mix(OXYGEN_TEAL, PULSAR_BLUE, saturate(7.0 * behind)) * wake * square(grooves) * 1.5 +
                 SULPHUR_GOLD * pearls * (2.0 + 3.0 * throb);

    // The far side is seen through the shell.
    vec3 point = 1.62 * vec3(place.x, 0.0, place.y), dir = normalize(radius * point - camera_eye);
    float along = dot(point, dir), hidden = ease(1.1, 0.7, length(point - along * dir)) * step(0.0, along);
    float edges = ease(0.62, 0.75, r) * ease(1.1, 1.04, r);
    frag_color = vec4(light * edges * (1.0 - 0.85 * hidden) * (0.6 + 5.0 * heat), 0.0);
}
