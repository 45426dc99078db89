// Paints the sheet of shapes that clouds are drawn with. r: the opacity of a dust cloud. g: what it
// catches of the core, which is behind it to the upper right. b: what it catches of the young
// stars, to the upper left. a: the glow of a cloud of gas. The last three are square roots.
#include "cloud.glsl"
#include "common/smoke.glsl"
#include "common/spiral_noise.glsl"

const int OCTAVES = 8, LIGHT_STEPS = 3;
const vec2 TO_CORE = vec2(0.6, 0.8), TO_YOUNG = vec2(-0.6, 0.8);

// Rounded heaps parted by sharp creases, in about [-0.5, 0.5].
float billows(vec2 p, int octaves) {
    float sum = 0.0, amplitude = 1.0;
    for (int i = 0; i < octaves; i++, amplitude *= 0.63) {
        sum += amplitude * (abs(noise_value(p) - 0.5) - 0.18);
        p = mat2(1.6, 1.25, -1.25, 1.6) * p + 3.1;
    }
    return sum;
}

// Two bodies, each positive inside itself. `p` is within the unit circle.
vec2 bodies(vec2 p, vec2 seed, int octaves) {
    vec2 field = 2.1 * p + seed;
    return vec2(billows(field, octaves), billows(field + 17.0, octaves)) * 1.25 + 0.62 - length(p);
}

// Gas is brightest on the ragged front where starlight eats into the dust beneath it. From there
// it boils off in rays, and thins into veils that show where they are seen edge on.
float gas_glow(vec2 p, vec2 seed) {
    vec2 vapour = smoke(vec2(1.7, 3.0) * p + seed, OCTAVES);
    float front = p.y + 0.17 - 0.5 * p.x * p.x + 0.55 * billows(3.2 * p + seed + 5.0, OCTAVES);
    float above = max(front, 0.0);
    vec2 fan = vec2(9.0 * (p.x - 0.5 * p.y) / (p.y + 1.5), 1.3 * p.y) + 1.5 * vapour;
    float rays = exp(2.2 * clouds(fan + seed, 5, 0.65) - above / 0.15);
    float cliff = (0.9 * exp(-above / 0.035) + 0.75 * rays) * exp(30.0 * min(front, 0.0));
    float veils = 0.06 + 0.3 / (1.0 + abs(vapour.y) / 0.02);
    return exp(2.4 * vapour.x) * (cliff * exp(-9.0 * p.x * p.x) +
                                  veils * exp(-6.0 * length_sq(p) + 9.0 * min(front, 0.0)));
}

// How much dust lies between each body and the core, from a few ever longer and coarser looks.
vec2 shade_from_core(vec2 p, vec2 seed, vec2 shrink, vec2 inside) {
    vec2 shade = vec2(0.0);
    for (int i = 0; i < LIGHT_STEPS; i++) {
        float reach = 0.007 * pow(3.6, float(i));
        vec2 there = bodies(p + reach * TO_CORE, seed, OCTAVES - i) - shrink;
        shade += 5.0 * max(there + 0.02, 0.0) + 0.5 * max(there - inside, 0.0) / sqrt(reach);
    }
    return shade;
}

// The sheet's r, g and b, before any root. `edge` falls to 0 at the border of the shape.
vec3 dust_cloud(vec2 p, vec2 seed, float edge) {
    // The second body is smaller, and stands in front of the first.
    vec2 shrink = vec2(0.0, 0.2) + (1.0 - edge) * 0.4, inside = bodies(p, seed, OCTAVES) - shrink;
    vec2 wisps = max(inside + 0.3, 0.0), solid = max(inside, 0.0);
    vec2 opacity = (1.0 - exp(-2.0 * wisps * wisps - 22.0 * solid)) * edge;
    vec2 shown = vec2(opacity.x * (1.0 - opacity.y), opacity.y);

    vec2 shade = shade_from_core(p, seed, shrink, inside);
    vec2 sunny = 1.7 * exp(-1.7 * shade) * smoothstep(-0.22, 0.0, inside);
    vec2 slope = inside + shrink - bodies(p + 0.02 * TO_YOUNG, seed, OCTAVES - 1);
    vec2 skylit = exp(11.0 * min(slope - 0.13, 0.0));
    return vec3(shown.x + shown.y, dot(shown, sunny), dot(shown, skylit));
}

vec4 scene(vec2 pixel) {
    vec2 grid = pixel / resolution * float(SHAPES_ACROSS);
    vec2 p = SHAPE_REACH * (2.0 * fract(grid) - 1.0), seed = 37.0 * floor(grid);
    float edge = ease(SHAPE_REACH, 0.56, length(p));
    vec2 field = 2.5 * p + seed;
    p += 0.17 * vec2(clouds(field, 6, 0.5), clouds(field + 9.0, 6, 0.5)); // Stirs both kinds.

    vec3 dust = dust_cloud(p, seed, edge);
    float glow = gas_glow(p, seed) * edge;
    glow /= 1.0 + 0.4 * glow; // So that the brightest folds keep their detail.
    return vec4(dust.r, sqrt(vec3(dust.gb, 0.4 * glow)));
}
