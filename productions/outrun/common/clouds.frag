// Long, low clouds: how much sky they hide, and how much light they catch from below.
#include "lib/noise.glsl"

float thickness(vec2 uv) {
    vec2 p = vec2(7.0 * (uv.x - 0.5), 4.2) / (uv.y + 0.45);
    p.y = 3.4 * p.y + 0.8 * noise_value(2.0 * p);
    float bank = smoothstep(0.05, 0.2, uv.y) * (1.0 - smoothstep(0.45, 1.0, uv.y));
    return noise_fbm(p + 4.0, 6) - 0.85 + 0.3 * bank;
}

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float here = thickness(uv), beneath = thickness(uv - vec2(0.0, 0.012));
    return vec3(0.9 * smoothstep(0.0, 0.13, here), smoothstep(-0.06, 0.14, here - beneath), 0.0);
}
