// A stone that never comes near enough to see into: frost, over ice that glows where it is thin.
#include "frost.glsl"

void main() {
    vec3 ray = point - eye_and_size.xyz, dir = normalize(ray);
    float pixels = 1.0 / (length(ray) * camera_pixel_angle()), dice = sun_and_dice.w;
    vec4 chip = chips(0.55 * point + 37.0 * dice) * ease(3.0, 16.0, pixels);
    vec4 grit = chips(2.1 * point.yzx + 0.06 * chip.w) * ease(10.0, 40.0, pixels);
    vec3 rounded = normalize(normalize(form) + 0.9 * normalize(point));
    vec3 worn = tilted(rounded, 0.6 * chip.xyz + 0.35 * grit.xyz);

    float facing = abs(dot(worn, dir)), shaded = saturate(0.5 - 0.5 * dot(worn, sun_and_dice.xyz));
    float path = (0.7 + sqrt(eye_and_size.w)) * shaded * (0.04 + 1.2 * facing * facing);
    float clear = saturate(dice + 0.8 * chip.w + 0.8 * grit.w);
    vec3 light = frost_light(worn, dir) * mix(1.3, 0.6, clear) +
                 scattered(path, dir) * mix(0.14, 0.36, clear);
    frag_color = behind_dust(light * (0.55 + 0.6 * fract(13.0 * dice))); // Some are dirty.
}
