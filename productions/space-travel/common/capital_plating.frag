// Bakes the tile that plates the capital ships: slope along each axis, shade, and lit windows.
#include "lib/hash.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

struct Plate {
    vec2 low, high;
    uint id;
};

// Cuts the plate across, `cuts` times over, keeping the side that holds `p`. Some stay large.
Plate cut(Plate plate, vec2 p, int cuts, float whole) {
    for (int i = 0; i < cuts; i++) {
        vec3 dice = hash_unit3(plate.id, 1u);
        if (dice.z < whole * float(i)) break;
        vec2 size = plate.high - plate.low;
        vec2 axis = size.x * (0.35 + dice.x) > size.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        vec2 at = plate.low + size * (floor(dice.y * 3.0) + 2.0) / 6.0;
        bool beyond = dot(p - at, axis) > 0.0;
        plate.low = mix(plate.low, at, beyond ? axis : vec2(0.0));
        plate.high = mix(plate.high, at, beyond ? vec2(0.0) : axis);
        plate.id = hash_pcg(plate.id + uint(beyond));
    }
    return plate;
}

// In texels, from the nearest edge. `inward` points away from that edge.
float edge_distance(Plate plate, vec2 p, out vec2 inward) {
    vec2 centred = p - 0.5 * (plate.low + plate.high);
    vec2 room = 0.5 * (plate.high - plate.low) - abs(centred);
    inward = -sign(centred) * step(room, room.yx);
    return min(room.x, room.y);
}

// Rows of windows, lit in runs, with whole decks dark.
float windows(vec2 pixel) {
    vec2 cell = floor(pixel / vec2(8.0, 16.0)), inside = mod(pixel, vec2(8.0, 16.0));
    float run = noise_value(cell * vec2(0.16, 1.0)) + 0.5 * noise_value(cell * vec2(0.05, 0.2));
    float lit = step(0.8, run + 0.3 * (hash(cell) - 0.5)) * mix(0.25, 1.0, square(hash(-cell)));
    return inside.x < 5.0 && inside.y < 4.0 ? lit : 0.0;
}

vec4 scene(vec2 pixel) {
    Plate plate = cut(Plate(vec2(0.0), resolution, 11u), pixel, 8, 0.02);
    Plate fitting = cut(plate, pixel, 5, 0.05);
    vec3 look = hash_unit3(plate.id, 2u), kind = hash_unit3(fitting.id, 3u);

    vec2 inward = vec2(0.0);
    float seam = ease(2.6, 0.6, edge_distance(plate, pixel, inward));
    vec2 slope = 0.7 * seam * inward + 0.07 * (look.yz - 0.5);
    float shade = (0.5 + 0.26 * (look.x - 0.5)) * (1.0 - 0.6 * seam);

    // Some plates are crowded with hatches, housings and louvres; most have only a few.
    float margin = edge_distance(fitting, pixel, inward) - 3.0;
    if (kind.x < 0.08 + 0.7 * square(look.y * look.y)) {
        float raised = kind.y > 0.45 ? 1.0 : -1.0, within = ease(0.0, 1.0, margin);
        slope += raised * inward * ease(1.8, 0.5, abs(margin));
        slope.x += kind.y < 0.2 ? 0.6 * within * sin(pixel.x * TAU / 6.0) : 0.0;
        shade *= mix(1.0 - 0.35 * ease(-3.0, 0.0, margin), 0.35 + kind.y, within);
    }
    float streaks = noise_fbm(pixel * vec2(0.012, 0.12) + 90.0 * look.xy, 3);
    shade *= 0.8 + 0.4 * streaks;
    return vec4(0.5 + 0.5 * slope, shade, windows(pixel));
}
