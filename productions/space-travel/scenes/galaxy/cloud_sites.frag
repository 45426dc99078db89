// Chooses the clouds. x and y: where each stands, in the lane's terms. z: its size. w: its kind,
// plus half of how much matter it has.
#include "cloud.glsl"
#include "common/spiral_map.glsl"

const int CANDIDATES = 12, FLOOR_EVERY = 13, WALL_EVERY = 31;

// Reservoir sampling: each candidate wins in proportion to what the map has there.
vec4 mapped_cloud(uint id, float along, vec3 dice) {
    int kind = max(int(id % 5u) - 2, DUST);
    vec2 chosen = vec2(0.0);
    float total = 0.0;
    for (int i = 0; i < CANDIDATES; i++) {
        float aside = 2.0 * hash_unit(id, uint(i)) - 1.0;
        aside *= 0.35 + 0.45 * abs(aside);
        vec4 disc = spiral_disc(lane_point(vec3(aside, 0.0, along)).xz, 0.008);
        float matter = vec3(disc.a, 3.0 * hydrogen_light(disc), 3.0 * young_light(disc))[kind];
        float weight = pow(matter + 1e-4, 1.3);
        total += weight;
        if (hash_unit(id, uint(i + CANDIDATES)) * total < weight) {
            chosen = vec2(aside, min(matter, 1.5));
        }
    }
    float size = (0.01 + 0.022 * dice.x * dice.x) * (0.6 + 0.3 * chosen.y) *
                 (0.7 + length(vec2(chosen.x, along)));
    size = min(size, MAPPED_SIZE) * ease(-0.02, 0.2, length(vec2(chosen.x, along)));
    // A faint cloud costs as much as a dense one, so a few dense ones stand for many faint.
    float least = kind == DUST ? 1.25 : 0.7;
    float matter = dice.z * least < 0.9 * chosen.y ? max(chosen.y, least) : 0.0;
    return vec4(chosen.x, 0.008 * dice.y * dice.y * dice.y, size, float(kind) + 0.5 * matter);
}

// The banks make a valley. This is its floor, of dust with glowing gas between.
vec4 floor_bank(vec3 dice, bool glowing) {
    float aside = 2.0 * dice.x - 1.0;
    aside *= 0.1 + 0.16 * aside * aside;
    if (glowing) return vec4(aside, 0.2 * abs(aside) - 0.006, 0.05, float(BLUE_GAS) + 0.1);
    float size = mix(0.015, 0.03, dice.z);
    return vec4(aside, 0.25 * abs(aside) * dice.y - 0.3 * size, size, float(BANK) + 0.5);
}

// And these are its walls, which lean back as they rise.
vec4 wall_bank(vec3 dice, float side) {
    float height = 0.04 * dice.y * dice.y, size = mix(0.022, 0.036, dice.z);
    return vec4(side * (0.055 + 0.04 * dice.x + 0.35 * height), height, size, float(BANK) + 0.5);
}

vec4 scene(vec2 pixel) {
    uint id = uint(floor(pixel.y) * resolution.x + floor(pixel.x));
    float count = resolution.x * resolution.y;
    float along = cloud_along(float(id) / count), next = cloud_along(float(id + 1u) / count);
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        Landmark mark = LANDMARKS[i];
        if (mark.place.z >= along && mark.place.z < next) {
            return vec4(mark.place.xy, mark.size, float(mark.kind) + 0.9);
        }
    }
    vec3 dice = hash_unit3(id, 40u);
    if (int(id) % FLOOR_EVERY == 0 && along > 0.08 && along < 0.9) {
        return floor_bank(dice, id % 5u < 2u && along > 0.2);
    }
    if (int(id) % WALL_EVERY == 0 && along > 0.0 && along < 0.6) {
        return wall_bank(dice, id % 2u == 0u ? 1.0 : -1.0);
    }
    return mapped_cloud(id, along, dice);
}
