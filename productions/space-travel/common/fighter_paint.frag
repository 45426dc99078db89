// Bakes the fighter's livery, panels and wear: the root of the albedo in rgb, and relief in a.
#include "fighter_shape.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

const vec3 IVORY = vec3(0.68, 0.68, 0.66), VERMILION = vec3(0.56, 0.055, 0.018);
const vec3 SLATE = vec3(0.035, 0.05, 0.075), AMBER = vec3(0.85, 0.5, 0.04);
const uint PLATE_SEED = 4u; // Picked for the look of the wings.

// 1 where `x` is negative, with an edge one texel wide.
float inside(float x) { return saturate(0.5 - x * resolution.y / FIGHTER_PAINT_SPAN); }
float between(float x, float low, float high) { return inside(max(low - x, x - high)); }

// A ring round a chevron that points forward.
vec3 with_emblem(vec3 color, vec2 p, float radius) {
    float reach = length(p);
    color = mix(color, SLATE, inside(reach - radius));
    float chevron = between(p.y + 1.3 * abs(p.x), 0.15 * radius, 0.65 * radius);
    return mix(color, IVORY, max(between(reach, 0.8 * radius, 0.88 * radius),
                                 chevron * inside(reach - 0.7 * radius)));
}

// Along the body, in either view. `off_axis` slants the bands.
vec3 body_livery(float z, float off_axis) {
    float slant = z + 1.4 * off_axis;
    vec3 color = mix(IVORY, VERMILION, between(slant, 2.25, 2.62) + between(slant, 2.12, 2.18));
    return mix(color, SLATE, inside(2.62 - slant));
}

// Round the engines: a lip, a band, and hazard stripes before the nozzle.
vec3 with_cowl_bands(vec3 color, vec2 p) {
    color = mix(color, VERMILION, between(p.y, 0.22, 0.42));
    color = mix(color, SLATE, between(p.y, 0.42, 0.6) + between(p.y, -1.5, -1.2));
    float stripe = between(mod(p.x + p.y, 0.12), 0.03, 0.09);
    return mix(color, AMBER, stripe * between(p.y, -1.34, -1.26));
}

// The z of the wing's leading and trailing edges.
vec2 wing_edges(float x) {
    return x < 1.55 ? mix(vec2(0.15, -1.4), vec2(-0.4, -1.55), (x - 0.95) / 0.6)
                    : mix(vec2(-0.4, -1.55), vec2(0.55, -0.05), (x - 1.55) / 1.07);
}

// Each view gives its colour, and the coordinates along which its panels are laid.
vec3 plan_livery(vec2 p, out vec2 grain) {
    grain = p;
    if (p.x < 0.45 || (p.y > 0.7 && p.x < 1.1)) {
        vec3 color = body_livery(p.y, p.x);
        color = mix(color, VERMILION, between(p.x, 0.03, 0.09) * inside(p.y - 0.3));
        color = mix(color, VERMILION, inside(0.7 - p.x));
        color = mix(color, SLATE, between(p.y, 0.3, 2.3 - 2.2 * p.x) * inside(p.x - 0.27));
        return mix(color, SLATE, inside(0.2 - p.x) * inside(p.y + 0.6 * p.x - 0.15));
    }
    if (p.x < 1.11) return with_cowl_bands(IVORY, p);

    vec2 edges = wing_edges(p.x);
    float behind = edges.x - p.y, ahead = p.y - edges.y, slant = p.x - 0.35 * behind;
    grain = vec2(p.x, ahead);
    vec3 color = mix(IVORY, VERMILION, inside(2.02 - slant) + between(slant, 1.9, 1.96));
    color = mix(color, SLATE, inside(behind - 0.09));
    color = mix(color, vec3(0.2, 0.21, 0.23), inside(ahead - 0.24) * inside(p.x - 2.35));
    color *= 1.0 - 0.8 * between(ahead, 0.235, 0.255);
    color = with_emblem(color, p - vec2(1.88, -0.55), 0.17);
    vec3 pod = mix(SLATE, VERMILION, between(p.y, -0.62, -0.3));
    return mix(color, pod, between(p.x, 1.435, 1.665));
}

vec3 side_livery(vec2 p, out vec2 grain) {
    grain = p;
    if (p.x > 0.37 && p.y < -0.5) {
        grain.y += 0.9 * p.x;
        float slant = p.x + 0.25 * (p.y + 1.5);
        vec3 color = mix(IVORY, VERMILION, inside(0.8 - slant) + between(slant, 0.72, 0.76));
        return with_emblem(color, vec2(p.y + 1.36, p.x - 0.55), 0.11);
    }
    vec3 color = p.y > 0.6 ? body_livery(p.y, abs(p.x + 0.08)) : with_cowl_bands(IVORY, p);
    return mix(color, SLATE, inside(p.x + 0.14));
}

struct Plate {
    vec2 place;   // Of this point, from the plate's middle.
    vec2 to_edge; // Along each axis.
    float edge;   // The lesser of those.
    vec3 dice;
};

// Cuts a grid into ever smaller plates, some more often than others. A plate is known by its cell
// and the side of each cut, since hashing its place would magnify a driver's rounding.
Plate plate_at(vec2 p) {
    vec2 size = vec2(0.52, 0.8);
    p.y += 0.3 * floor(p.x / size.x);
    vec2 cell = floor(p / size), low = cell * size;
    uint id = lattice_id(vec3(cell, 0.0));
    vec3 dice = hash_unit3(id, PLATE_SEED);
    for (int i = 0; i < 4 && (i < 2 || dice.z < 0.5); i++) {
        vec2 axis = size.x > 0.8 * size.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        vec2 cut = axis * size * mix(0.3, 0.7, dice.x);
        bool beyond = dot(p - low - cut, axis) > 0.0;
        low += beyond ? cut : vec2(0.0);
        size = beyond ? size - cut : mix(size, cut, axis);
        id = hash_pcg(id + uint(beyond));
        dice = hash_unit3(id, PLATE_SEED);
    }
    vec2 place = p - low - 0.5 * size, to_edge = 0.5 * size - abs(place);
    return Plate(place, to_edge, min(to_edge.x, to_edge.y), dice);
}

// The seam round a plate, and the slats of the one in ten that is a vent.
float grooves(Plate plate) {
    float slat = between(mod(plate.place.y, 0.032), 0.008, 0.024);
    float vent = step(0.9, plate.dice.y) * inside(0.03 - plate.edge) * slat;
    return max(inside(plate.edge - 0.004), vent);
}

// A row down each side.
float rivets(Plate plate) {
    return inside(length(vec2(plate.to_edge.x, mod(plate.place.y, 0.045)) - 0.022) - 0.005);
}

// Some plates bear a line of print, too small to read.
float stencil(Plate plate, vec2 p) {
    float ink = step(0.4, hash_unit(lattice_id(vec3(floor(p * vec2(85.0, 45.0)), 0.0)), 0u));
    return step(plate.dice.y, 0.22) * between(plate.place.y, 0.0, 0.04) *
           inside(0.04 - plate.edge) * ink;
}

// Soot streams aft, grime gathers by the seams and in the corners, and the paint chips.
vec3 weathered(vec3 color, vec2 p, float edge, bool plan) {
    float streaks = noise_fbm(p * vec2(22.0, 1.6), 4), blotches = noise_fbm(p * 5.0, 4);
    float soot = smoothstep(0.45, 0.85, streaks) * (0.3 + 0.4 * ease(0.5, -1.6, p.y));
    float to_corner = min(abs(p.x - 1.12), abs(p.x - 0.42) + max(p.y - 0.4, 0.0));
    float corner = plan ? exp(-14.0 * to_corner) : 0.0;
    color *= (1.0 - soot) * (1.0 - 0.5 * blotches * exp(-35.0 * edge)) * (1.0 - 0.5 * corner);
    float wear = noise_fbm(p * 60.0, 3) + 0.4 * (blotches - 0.5) - 2.5 * edge;
    return mix(color, vec3(0.16), smoothstep(0.72, 0.76, wear));
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution, grain = vec2(0.0);
    bool plan = uv.x < 0.5;
    vec2 p = (uv - (plan ? FIGHTER_PLAN_ORIGIN : FIGHTER_SIDE_ORIGIN)) * FIGHTER_PAINT_SPAN;
    vec3 color = plan ? plan_livery(p, grain) : side_livery(p, grain);

    // No two plates are quite alike, and a few are dark replacements.
    Plate plate = plate_at(grain);
    float groove = grooves(plate), rivet = rivets(plate);
    color *= (0.68 + 0.37 * plate.dice.x) * (plate.dice.x < 0.08 ? 0.55 : 1.0);
    color *= 1.0 - 0.7 * max(groove, 0.6 * (rivet + stencil(plate, p)));
    float relief = 0.6 + 0.2 * plate.dice.x + 0.2 * rivet - 0.55 * groove;
    return vec4(sqrt(weathered(color, p, plate.edge, plan)), relief);
}
