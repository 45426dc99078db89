// Paints the filaments over the sphere, by longitude and latitude. Lights are stored as roots.
// r: a coarse, ragged net. g: a finer gauze. b: smooth wrinkles, about 0.5. a: patches of each gas.
#include "lib/maths.glsl"
#include "smoke.glsl"

// How far a point is from the wall between its two nearest Worley cells.
float wall_distance(vec3 p) {
    vec3 corner = floor(p - 0.5);
    vec2 nearest = vec2(9.0);
    for (int i = 0; i < 8; i++) {
        vec3 cell = corner + vec3(i & 1, (i >> 1) & 1, i >> 2);
        float d = length_sq(cell + 0.2 + 0.6 * lattice_vector(cell) - p);
        nearest = vec2(min(nearest.x, d), clamp(d, nearest.x, nearest.y));
    }
    return sqrt(nearest.y) - sqrt(nearest.x);
}

float thread(float away, float width) { return 1.0 / (1.0 + square(away / width)); }

vec4 scene(vec2 pixel) {
    vec2 angles = (pixel / resolution - vec2(0.0, 0.5)) * vec2(TAU, PI);
    vec3 dir = vec3(sin(angles.x) * cos(angles.y), sin(angles.y), cos(angles.x) * cos(angles.y));
    vec3 swirl = smoke(6.0 * dir, 6);
    float knots = exp2(9.0 * (noise_fbm(45.0 * dir + 3.0 * swirl, 3) - 0.55));
    float strength = ease(0.35, 0.7, noise_fbm(2.6 * dir + 7.0, 2));

    float coarse = wall_distance(2.4 * dir + 0.36 * swirl);
    float strands = thread(wall_distance(11.0 * dir + 1.3 * swirl), 0.04);
    float fringe = thread(coarse, 0.07) * (0.03 + 0.22 * strands);
    float net = strength * knots * (0.3 * thread(coarse, 0.012) + fringe);
    float gauze = (0.06 + 0.25 * strands) * sqrt(knots) * square(ease(-0.05, 0.5, swirl.z));
    float wrinkles = noise_fbm(dir * 7.0 + 0.5 * swirl, 4);
    return vec4(sqrt(net), sqrt(gauze), wrinkles, noise_fbm(2.2 * dir + 0.3 * swirl + 3.0, 2));
}
