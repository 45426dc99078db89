// Northern lights over a lake. A scene is one function, from a pixel to its light; values above 1
// glow. Change a number and save.
#include "kit/sound.glsl"
#include "lib/hash.glsl"
#include "lib/noise.glsl"

// A uniform with a value is a slider in the editor, a key in the timeline and a Rocket track.
uniform float height = 1.0;                    // [0.3, 2] Of the curtains
uniform float drift = 0.1;                     // [0, 1] How fast they sway
uniform vec3 curtain = vec3(0.05, 1.0, 0.35);  // [color] Their bright hem
uniform vec3 crown = vec3(0.35, 0.05, 1.0);    // [color] Their faint tops
uniform Notes bell = "bell";                   // What sends a wave along them

const float SHORE = -0.35; // The screen runs from -1 at the bottom to 1 at the top.

vec3 curtains(vec2 p) {
    vec3 light = vec3(0.0);
    for (float layer = 1.0; layer < 3.5; layer++) {
        float x = p.x * (0.5 + 0.3 * layer) + 7.0 * layer, sway = drift * time;
        float hem = 0.22 - 0.09 * layer + 0.5 * noise_value(vec2(x + sway, layer)) +
                    0.09 * sin(4.0 * x - 3.0 * sway) + 0.18 * p.x / layer;
        float up = (p.y - hem) * sqrt(layer) / height;
        float rays = noise_fbm(vec2(16.0 * (x + 0.1 * p.x * up), 4.0 * sway + layer), 3);
        float glow = smoothstep(-0.05, 0.03, up) * exp(-max(up, 0.0) * (7.0 - 6.0 * rays));
        float wave = note_pulse(bell, 1.5) * exp(-4.0 * abs(p.x + 1.5 - 2.5 * bell.since));
        float fold = noise_value(vec2(1.3 * x - sway, 9.0 * layer));
        vec3 color = mix(curtain, 0.8 * crown, smoothstep(0.0, 0.5, up));
        light += color * glow * (0.15 + rays * rays) * (2.2 * fold * fold + 2.0 * wave) / layer;
    }
    return light * (0.7 + 0.5 * sound_spectrum(220.0));
}

vec3 stars(vec2 p) {
    vec3 dice = hash3(vec3(floor(28.0 * p), 1.0));
    float radius = max(0.002, 0.7 * screen_pixel());
    float away = length(fract(28.0 * p) - 0.25 - 0.5 * dice.xy) / (28.0 * radius);
    float brightness = pow(dice.z, 60.0) + 0.03 * dice.z;
    return vec3(0.8, 0.9, 1.0) * brightness * exp(-away * away) * 0.002 / radius;
}

// `p.y` is the height above the shore.
vec3 scenery(vec2 p) {
    vec3 haze = 0.03 * curtain + vec3(0.004, 0.012, 0.04);
    vec3 light = haze * exp(-2.0 * p.y) + stars(p) + curtains(p);
    for (float range = 2.0; range > -0.5; range--) { // From far to near.
        float x = p.x * (1.4 + 0.5 * range) + 0.03 * time / (1.0 + range) + 13.0 * range;
        float peaks = 1.0 - abs(2.0 * noise_fbm(vec2(x, range), 5) - 1.0);
        float ridge = peaks * peaks * (0.07 + 0.05 * range + 0.12 * abs(p.x) / (1.0 + range));
        vec3 rock = haze * 0.25 * range * (0.5 + exp(-14.0 * p.y));
        light = mix(rock, light, clamp((p.y - ridge) / screen_pixel() + 0.5, 0.0, 1.0));
    }
    return light;
}

vec3 scene(vec2 pixel) {
    vec2 p = screen_point(pixel) - vec2(0.0, SHORE);
    // The lake is the same scenery upside down, rippled and dimmer.
    float depth = max(-p.y, 0.0);
    float ripple = noise_value(vec2(2.0 * p.x, 14.0) / (depth + 0.15) + 0.7 * time) - 0.5;
    vec3 light = scenery(vec2(p.x, abs(p.y)) + depth * ripple * vec2(0.05, 0.2));
    return light * (p.y < 0.0 ? 0.5 * exp(-2.2 * depth) : 1.0);
}
