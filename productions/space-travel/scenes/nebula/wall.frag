// Paints the far wall of the cavity: curtains of glowing gas, and ragged dust before them, lit
// along the edges that face the cluster. It is stored as a root.
#include "layout.glsl"
#include "smoke.glsl"
#include "wall.glsl"

vec3 scene(vec2 pixel) {
    vec2 p = wall_point(pixel / resolution);
    vec3 dir = vec3(2.0 * p, dot(p, p) - 1.0) / (dot(p, p) + 1.0);
    vec2 inward = vec2(0.1, 0.3) - p;
    inward /= length(inward) + 0.05;

    vec2 clouds = smoke(wind_space(vec3(p, 0.0)).xy * 8.0 + 3.0, 8);
    float away = cavity_edge(dir) + 0.25 * clouds.y;
    float curtain = ease(-0.015, 0.015, clouds.y) * exp(-7.0 * abs(clouds.y));
    vec3 light = gas_color(away) * exp2(2.0 * clouds.x) * (1.0 + 0.45 * curtain) * 0.085;

    vec2 q = p * 9.0 + 40.0, banks = smoke(q, 8), facing = banks - smoke(q + 0.1 * inward, 6);
    float inside = away - 0.85 + 0.55 * banks.x;
    float front = ease(-0.02, 0.03, inside) * exp(-6.0 * max(inside, 0.0));
    light *= exp(-vec3(0.6, 1.0, 1.4) * exp2(min(8.0 * inside, 2.0)));
    light += gas_color(0.9 + inside) * (0.012 + 0.1 * front) * exp2(6.0 * facing.x) *
             ease(-0.25, 0.05, inside);
    light *= exp(-vec3(0.7, 1.0, 1.3) * exp2(9.0 * banks.y + 4.0 * min(away, 1.2) - 5.5));
    return sqrt(light);
}
