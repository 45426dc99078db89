// Paints the far wall of the cavity: curtains of glowing gas, and ragged dust before them, lit
// along the edges that face the cluster. The light is stored as a root; a is the gas's grain.
#include "layout.glsl"
#include "common/smoke.glsl"
#include "wall.glsl"

vec4 scene(vec2 pixel) {
    vec2 p = wall_point(pixel / resolution);
    vec3 dir = vec3(2.0 * p, dot(p, p) - 1.0) / (dot(p, p) + 1.0);
    vec2 inward = vec2(0.1, 0.3) - p;
    inward /= length(inward) + 0.05;

    vec2 clouds = smoke(p * 9.0 + 3.0, 8);
    float away = cavity_edge(dir) + 0.22 * clouds.y;
    float curtain = exp(-14.0 * abs(clouds.y)) * ease(-0.2, 0.3, clouds.x);
    float grain = exp2(1.5 * clouds.x) * (1.0 + 0.5 * curtain);
    vec3 light = gas_color(away) * grain * 0.042;

    // Three banks, each nearer, darker and further out than the last.
    vec2 banks = vec2(0.0);
    float open = 1.0; // How much of the gas's glow the banks leave.
    for (float bank = 0.0; bank < 3.0; bank++) {
        vec2 q = p * (13.0 - 2.0 * bank) + 47.0 + 9.0 * (2.0 - bank);
        banks = smoke(q, 7);
        float facing = banks.x - smoke(q + 0.12 * inward, 4).x;
        float inside = away - 0.72 - 0.1 * bank + 0.33 * banks.x, deep = max(inside, 0.0);
        // Toward the cluster they are boiled to smoke.
        float solid = ease(0.58, 0.86, away);
        float cover = solid * ease(-0.12 + 0.09 * solid, 0.02, inside);
        float front = exp(-38.0 * deep) * exp2(4.0 * banks.y) + 0.4 * exp(-11.0 * deep);
        vec3 dust = gas_color(0.93 + 2.0 * deep) * (0.004 + 0.14 * front * exp2(7.0 * facing));
        light = mix(light + gas_color(0.8) * 0.022 * exp(13.0 * min(inside, 0.0)), dust, cover);
        open *= 1.0 - 0.5 * cover * (1.0 - min(front, 1.0));
    }

    // Threads of dust stray across the whole cavity.
    float threads = exp2(7.5 * banks.y + 4.5 * min(away, 0.8) - 6.0);
    light *= exp(-vec3(0.6, 1.0, 1.2) * threads);
    return vec4(sqrt(light), 0.3 * grain * exp(-threads) * mix(0.15, 1.0, open));
}
