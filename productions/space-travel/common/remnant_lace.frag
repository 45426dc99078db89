// Paints the filaments over the sphere, by longitude and latitude. Lights are stored as roots.
// r: a coarse, ragged net. g: a finer net. b: smooth wrinkles, about 0.5. a: patches of each gas.
#include "kit/noise_volume.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// How far a point is from the wall between its two nearest Worley cells.
float wall_distance(vec3 p) {
    vec3 corner = floor(p - 0.5);
    vec2 nearest = vec2(9.0);
    for (int i = 0; i < 8; i++) {
        vec3 cell = corner + vec3(i & 1, (i >> 1) & 1, i >> 2);
        float d = length_sq(cell + 0.15 + 0.7 * lattice_vector(cell) - p);
        nearest = vec2(min(nearest.x, d), clamp(d, nearest.x, nearest.y));
    }
    return sqrt(nearest.y) - sqrt(nearest.x);
}

float thread(float away, float width) { return 1.0 / (1.0 + square(away / width)); }

vec4 scene(vec2 pixel) {
    vec2 angles = (pixel / resolution - vec2(0.0, 0.5)) * vec2(TAU, PI);
    vec3 dir = vec3(sin(angles.x) * cos(angles.y), sin(angles.y), cos(angles.x) * cos(angles.y));
    vec3 swirl = vec3(noise_fbm(dir * 5.0, 6), noise_fbm(dir * 5.0 + 13.0, 6),
                      noise_fbm(dir * 5.0 + 29.0, 6)) - 0.5;
    vec2 grit = volume_noise(2.6 * dir + 0.5 * swirl), patches = volume_noise(0.4 * dir);
    float knots = square(square(1.9 * grit.y));

    float coarse = wall_distance(3.3 * dir + 1.1 * swirl);
    float fine = wall_distance(10.0 * dir + 2.6 * swirl);
    float strength = ease(0.3, 0.7, patches.y), strands = thread(fine, 0.035);
    float net = strength * (thread(coarse, 0.014) * (0.25 + 0.4 * knots) +
                            thread(coarse, 0.09) * (0.05 * knots + 0.4 * strands * grit.x));
    float gauze = strands * (0.15 + 0.3 * knots) * ease(0.42, 0.75, patches.x + 0.6 * swirl.z);
    float wrinkles = noise_fbm(dir * 9.0 + 1.5 * swirl, 4);
    return vec4(sqrt(net), sqrt(gauze), wrinkles, ease(-0.16, 0.16, swirl.x + patches.x - 0.5));
}
