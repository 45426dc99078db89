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

    vec2 q = p * 11.0 + 47.0, banks = smoke(q, 8), facing = banks - smoke(q + 0.1 * inward, 6);
    float inside = away - 0.8 + 0.42 * banks.x;
    float front = ease(-0.03, 0.03, inside) * exp(-7.0 * max(inside, 0.0));
    light *= exp(-vec3(0.4, 0.8, 1.2) * exp2(min(8.0 * inside, 2.0)));
    light += gas_color(0.9 + inside) * (0.003 + 0.04 * front * front) * exp2(6.0 * facing.x) *
             ease(-0.3, 0.05, inside);

    // Threads of dust stray across the whole cavity.
    float threads = exp2(7.5 * banks.y + 4.5 * min(away, 1.1) - 6.0);
    light *= exp(-vec3(0.6, 1.0, 1.2) * threads);
    return vec4(sqrt(light), 0.3 * grain * exp(-threads));
}
