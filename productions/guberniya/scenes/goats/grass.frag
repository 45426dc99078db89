// A strip of grass that repeats: its cover in x, and in y how much of that the sun shines through.
#include "lib/hash.glsl"
#include "lib/maths.glsl"

const float BLADES = 448.0; // Along the strip, which is eight times as long as it is high.

vec3 scene(vec2 pixel) {
    vec2 p = pixel / resolution * vec2(BLADES, 1.0);
    vec2 sum = vec2(ease(0.1, 0.04, p.y), 0.0);
    for (float i = -26.0; i <= 14.0; i++) {
        float root = floor(p.x) + i, blade = tiled_cell(root, BLADES);
        vec3 dice = hash_unit3(uint(blade), 1u);
        float place = fract(blade / 16.0), tuft = hash_unit(uint(blade / 16.0), 2u);
        bool stalk = dice.z > 0.955;
        float height = stalk ? 0.55 + 0.4 * dice.x : 0.12 + (0.15 + 0.45 * tuft * tuft) * dice.x;
        float up = p.y / height, lean = 22.0 * (place - 0.5) + 20.0 * dice.y - 4.0;
        float off = abs(p.x - root - 0.5 - lean * height * up * (0.4 + 0.6 * up));
        float seeds = stalk ? ease(0.13, 0.0, abs(up - 0.87)) : 0.0;
        float width = (stalk ? 0.14 : 0.5 * (1.0 - up * up)) + 0.4 * seeds;
        float cover = saturate((width - off) * resolution.x / BLADES + 0.5) * ease(1.0, 0.95, up);
        sum = mix(sum, vec2(1.0, seeds + up * dice.y * ease(0.05, 0.5, p.y)), cover);
    }
    return vec3(sum, 0.0);
}
