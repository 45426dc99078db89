// The lamps round the stage: a warm softbox for the key, and a magenta and a cyan strip for rims.
#pragma once
#include "lib/maths.glsl"

const vec3 KEY = vec3(-0.48, 0.7, 0.53), KEY_LIGHT = vec3(1.0, 0.93, 0.84);
const vec3 RIM = vec3(0.9, 0.12, -0.42), MAGENTA = vec3(1.0, 0.06, 0.5);
const vec3 FILL = vec3(-0.93, -0.05, -0.36), CYAN = vec3(0.05, 0.5, 1.0);

// How much of a lamp a ray sees, through a blur of `spread`. `size` is half its sides at distance
// 1, and `bar` half the width of the cross that divides it into panes.
float lamp(vec3 dir, vec3 toward, vec2 size, float bar, float spread) {
    vec3 right = normalize(cross(toward, vec3(0.0, 1.0, 0.0)));
    float ahead = dot(dir, toward);
    vec2 at = abs(vec2(dot(dir, right), dot(dir, cross(right, toward)))) / max(ahead, 0.01);
    vec2 outer = clamp((size - at) / (2.0 * spread) + 0.5, vec2(0.0), min(size / spread, 1.0));
    vec2 frame = clamp((bar - at) / (2.0 * spread) + 0.5, 0.0, min(bar / spread, 1.0));
    return outer.x * outer.y * (1.0 - frame.x) * (1.0 - frame.y) * ease(0.0, 0.3, ahead);
}

vec3 studio(vec3 dir, float spread) {
    // Below the horizon is the floor, which shows the same lamps more dimly.
    vec3 up = vec3(dir.x, abs(dir.y), dir.z);
    vec3 light = 42.0 * KEY_LIGHT * lamp(up, KEY, vec2(0.42, 0.3), 0.025, spread) +
                 15.0 * MAGENTA * lamp(up, RIM, vec2(0.2, 1.3), 0.0, spread) +
                 13.0 * CYAN * lamp(up, FILL, vec2(0.14, 1.3), 0.0, spread) +
                 vec3(0.5, 0.42, 0.9) * (0.03 + 1.3 * exp(-7.0 * up.y));
    return light * mix(0.025, 1.0, ease(-spread, spread, dir.y));
}

vec3 studio_diffuse(vec3 normal) {
    return 0.95 * KEY_LIGHT * square(square(max(0.3 + 0.7 * dot(normal, KEY), 0.0))) +
           0.16 * MAGENTA * max(dot(normal, RIM), 0.0) + 0.14 * CYAN * max(dot(normal, FILL), 0.0);
}
