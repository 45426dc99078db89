// Chooses where the clouds stand: x and z, then which kind each is and how much matter it has.
// They come in order along the last approach to the core, so they never need sorting.
#include "cloud.glsl"
#include "common/spiral_map.glsl"

uniform vec2 approach; // From the core toward the camera, in the plane.

const int CANDIDATES = 12;
const float FARTHEST = -0.5, NEAREST = 0.95;

vec4 scene(vec2 pixel) {
    float index = floor(pixel.y) * resolution.x + floor(pixel.x);
    float along = mix(FARTHEST, NEAREST, index / (resolution.x * resolution.y));
    int kind = max(int(index) % 5 - 2, DUST);

    // Reservoir sampling: each candidate wins in proportion to what the map has there.
    vec4 chosen = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < CANDIDATES; i++) {
        float aside = 2.0 * hash_unit(uint(index), uint(i)) - 1.0;
        aside *= 0.4 + 0.45 * abs(aside);
        vec2 place = approach * along + vec2(-approach.y, approach.x) * aside;
        vec4 disc = spiral_disc(place, 0.008);
        float matter = vec3(disc.a, 3.0 * hydrogen_light(disc), 3.0 * young_light(disc))[kind];
        float weight = pow(matter + 1e-4, 1.3);
        total += weight;
        if (hash_unit(uint(index), uint(i + CANDIDATES)) * total < weight) {
            chosen = vec4(place, kind, min(matter, 1.5));
        }
    }
    return chosen;
}
