// A tile of tall plates, made by splitting it again and again: the slope in rg, the tone in b, and
// the windows in a.
#include "lib/noise.glsl"
#include "lib/sdf.glsl"

const vec2 TILE = vec2(128.0, 256.0); // In units of about 70 cm.

struct Plate {
    vec2 low, high;
    uint id; // A bit for each split. Hashing its place would magnify a driver's rounding.
    vec3 dice;
    float tone; // Each split changes it a little, so neighbours are alike.
};

// A few stop splitting early, and stay large.
Plate plate_at(vec2 p) {
    vec2 low = vec2(0.0), high = TILE;
    uint id = 1u;
    vec3 dice = vec3(0.4);
    float tone = 0.5;
    for (int i = 0; i < 9 && (i < 5 || dice.z > 0.17); i++) {
        vec2 size = high - low, axis = 4.0 * size.x > size.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        vec2 cut = mix(low, high, 0.3 + 0.4 * dice.x);
        bool beyond = dot(p - cut, axis) > 0.0;
        if (beyond)
            low = mix(low, cut, axis);
        else
            high = mix(high, cut, axis);
        id = 2u * id + uint(beyond);
        dice = hash_unit3(id, 0u);
        tone += 0.16 * (dice.y - 0.5);
    }
    return Plate(low, high, id, dice, tone);
}

// The tone and the lamplight of the rooms behind a plate. Half of its floors are dark.
vec2 rooms_at(vec2 p, Plate plate) {
    vec2 room = p / vec2(1.5, 4.0);
    float pane = step(0.55, fract(room.y)) * step(0.25, fract(room.x));
    float lamp = step(0.62, hash(floor(room))) * step(0.5, hash_unit(plate.id, uint(room.y)));
    return vec2(0.3 - 0.27 * pane, pane * lamp);
}

// Dirt lies in the seams, and runs down from a plate's top edge.
float weathering(vec2 p, Plate plate, float seam) {
    float streak = noise_value(vec2(1.3 * p.x, 0.04 * p.y + 9.0 * plate.dice.y));
    return mix(0.25, 1.0, smoothstep(0.05, 0.3, seam)) *
           (1.0 - 0.5 * streak * exp(0.08 * (p.y - plate.high.y)));
}

vec4 scene(vec2 pixel) {
    vec2 p = pixel / resolution * TILE;
    Plate plate = plate_at(p);
    vec2 local = p - 0.5 * (plate.low + plate.high);
    vec2 inside = 0.5 * (plate.high - plate.low) - abs(local);
    float seam = min(inside.x, 0.5 * inside.y);
    vec2 bevel = -sign(local) * step(inside, vec2(0.35, 0.7)), tilt = 0.12 * (plate.dice.xy - 0.5);

    // One plate in five is left off, and shows the floors behind it.
    bool bare = plate.dice.x < 0.2 && seam > 0.5;
    vec2 look = bare ? rooms_at(p, plate) : vec2(plate.tone * weathering(p, plate, seam), 0.0);
    return vec4(0.5 + 0.5 * (bevel + tilt), look);
}
