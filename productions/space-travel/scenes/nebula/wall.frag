// Paints the far wall of the cavity: curtains of glowing gas, and ragged dust before them, lit
// along the edges that face the cluster. The light is stored as a root; a is the gas's grain.
#include "layout.glsl"
#include "common/smoke.glsl"
#include "wall.glsl"

struct Bank {
    float inside; // How far within its edge a point lies.
    float cover;
    float front;  // How brightly its edge burns.
    float facing; // Above 0 where that edge is turned to the cluster.
    float curls;  // Noise, near 0.
};

// Each of the three is nearer, darker and further out than the last.
Bank bank_at(vec2 p, float away, float number) {
    vec2 inward = vec2(0.1, 0.3) - p;
    inward /= length(inward) + 0.05;
    vec2 q = p * (13.0 - 2.0 * number) + 47.0 + 9.0 * (2.0 - number), dust = smoke(q, 7);
    float inside = away - 0.72 - 0.1 * number + 0.33 * dust.x, deep = max(inside, 0.0);
    float solid = ease(0.58, 0.86, away); // Toward the cluster they are boiled to smoke.
    float cover = solid * ease(-0.12 + 0.09 * solid, 0.02, inside);
    float front = exp(-38.0 * deep) * exp2(4.0 * dust.y) + 0.4 * exp(-11.0 * deep);
    return Bank(inside, cover, front, dust.x - smoke(q + 0.12 * inward, 4).x, dust.y);
}

// Gas glows as it boils off the bank, and the bank hides what is behind it.
vec3 behind_bank(vec3 light, Bank bank) {
    vec3 boiling = gas_color(0.8) * 0.022 * exp(13.0 * min(bank.inside, 0.0));
    vec3 dust = gas_color(0.93 + 2.0 * max(bank.inside, 0.0)) *
                (0.004 + 0.14 * bank.front * exp2(7.0 * bank.facing));
    return mix(light + boiling, dust, bank.cover);
}

// The gas hangs in curtains, which are brightest where they are seen edge on. Near 1.
float grain_of(vec2 clouds) {
    float curtain = exp(-14.0 * abs(clouds.y)) * ease(-0.2, 0.3, clouds.x);
    return exp2(1.5 * clouds.x) * (1.0 + 0.5 * curtain);
}

vec4 scene(vec2 pixel) {
    vec2 p = wall_point(pixel / resolution), clouds = smoke(p * 9.0 + 3.0, 8);
    vec3 dir = vec3(2.0 * p, dot(p, p) - 1.0) / (dot(p, p) + 1.0);
    float away = cavity_edge(dir) + 0.22 * clouds.y, grain = grain_of(clouds);
    vec3 light = gas_color(away) * grain * 0.042;

    float open = 1.0; // How much of the gas's glow the banks leave.
    float curls = 0.0;
    for (float number = 0.0; number < 3.0; number++) {
        Bank bank = bank_at(p, away, number);
        light = behind_bank(light, bank);
        open *= 1.0 - 0.5 * bank.cover * (1.0 - min(bank.front, 1.0));
        curls = bank.curls;
    }

    // Threads of the nearest bank's dust stray across the whole cavity.
    float threads = exp2(7.5 * curls + 4.5 * min(away, 0.8) - 6.0);
    light *= exp(-vec3(0.6, 1.0, 1.2) * threads);
    return vec4(sqrt(light), 0.3 * grain * exp(-threads) * mix(0.15, 1.0, open));
}
