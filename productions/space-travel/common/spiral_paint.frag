// Paints the galaxy's thin disc from above: its light in rgb, and in a the optical depth of dust.
// Gas that enters an arm piles up as a dust lane on its inner edge, lights up as pink nurseries,
// and leaves as blue clusters; so those three lie side by side, in that order.
#include "lib/shape.glsl"
#include "spiral_noise.glsl"
#include "spiral_shape.glsl"

uniform float spiral_gas;

const vec2 BREAK = vec2(-0.42, -0.2); // Where an arm thins out.

// A point of the disc, in the terms that each layer of the painting needs.
struct Site {
    float radius;
    float across; // From the nearer arm's dust lane, positive outward. About 1 across an arm.
    float spur;   // 1 along the short arms that fork from the two long ones.
    float arms, disc; // 1 inside, falling to 0 where each ends.
    // Its place, finer toward the core: as it is, and wound a little or much by the rotation.
    vec2 even, drawn, wound;
    vec2 eddy;  // Turbulence, to bend things by.
    float fray; // Fine noise, to roughen them.
};

Site site_at(vec2 p) {
    float radius = length(p), arm = arm_angle(radius);
    vec2 even = p * 1.25 * pow(radius + 0.03, -0.2);
    vec2 drawn = rotate(even, -0.2 * arm), wound = rotate(even, -0.55 * arm);
    vec2 eddy = vec2(clouds(even * 15.0, 5, 0.62), clouds(even * 15.0 + 31.0, 5, 0.62));

    float phase = arm - atan(p.y, p.x + 1e-9);
    phase += 0.4 * clouds(wound * 3.3 + 4.0, 3, 0.5) + 0.09 * eddy.x;
    float across = (mod(phase + 1.2, PI) - 1.2) * (0.62 + 0.8 * radius);
    float rim = mix(1.08, 1.34, ease(-0.5, 0.5, cos(phase - 0.4)));
    // The arms fade out half way between them, where `across` jumps.
    float arms = ease(rim, rim - 0.6, radius) * ease(1.0, 0.75, cos(2.0 * (phase + 1.2)));
    arms *= 1.0 - 0.75 * gaussian(distance(p, BREAK), 0.11);
    float fork = 5.0 * (0.42 * arm - atan(p.y, p.x + 1e-9)) + 4.0 * clouds(drawn * 3.0, 2, 0.5);
    float spur = ease(0.45, 1.0, cos(fork + eddy.y)) * ease(0.18, 0.4, radius) *
                 ease(1.0, 0.6, radius) * ease(-0.25, 0.25, clouds(even * 2.6 + 8.0, 2, 0.5));
    return Site(radius, across, spur, arms, ease(1.1, 0.35, radius), even, drawn, wound, eddy,
                clouds(even * 75.0, 4, 0.75));
}

// Round spots, one to a cell, of which few are large. Each is kept with the chance `crowd`.
float spots(vec2 p, float crowd, uint seed) {
    vec2 cell = floor(p);
    uint id = lattice_id(vec3(cell, 0.0));
    vec3 where = hash_unit3(id, seed);
    float rank = square(hash_unit(id, seed + 1u)), size = 0.22 + 0.22 * rank;
    vec2 offset = p - cell - mix(vec2(size), vec2(1.0 - size), where.xy);
    return bell(length_sq(offset / size)) * saturate(4.0 * (crowd - where.z)) * (0.4 + rank);
}

// The two lanes, feathers that comb outward from them, and a web between the arms.
float dust_at(Site s) {
    float patches = clouds(s.drawn * 8.0 + 50.0, 3, 0.6);
    float bent = s.across + 0.16 * s.eddy.y + 0.07 * s.fray;
    float lane = gaussian(bent, 0.08) * exp(2.4 * patches + 1.2 * s.eddy.x - 0.35) +
                 0.45 * gaussian(bent + 0.3 + 0.3 * patches, 0.06) * exp(-2.0 * patches);
    float feathers = threads(s.drawn * vec2(9.0) + 0.3 * s.eddy, 0.13 * s.fray, 0.075);
    float web = threads(s.wound * 6.5 + 0.3 * s.eddy + 20.0, 0.14 * s.fray, 0.085);
    float wisps = threads(s.drawn * 26.0 + 0.7 * s.eddy + 9.0, 0.22 * s.fray, 0.12);
    float near_lane = gaussian(s.across - 0.2, 0.62) * s.arms + 0.45 * s.spur;
    float dust = (2.0 * lane + 0.3 * gaussian(bent, 0.25)) * s.arms +
                 feathers * (1.5 * near_lane + 0.2 * s.disc) * exp(-1.5 * patches) +
                 web * (0.85 * s.disc + 0.3 * near_lane) * exp(1.8 * patches) +
                 wisps * (0.26 * s.disc + 0.5 * near_lane);
    return dust * exp(0.9 * s.fray) * ease(0.004, 0.04, s.radius) *
           (0.7 + 1.0 * exp(-s.radius / 0.2));
}

// A broad swell of old stars along each arm, and clumps of young ones.
vec3 starlight_at(Site s, float clumps, float strays) {
    float outer = ease(0.07, 0.38, s.radius);
    float swell = gaussian(s.across - 0.25, 0.62) * s.arms;
    float young = gaussian(s.across - 0.36, 0.36) * s.arms * outer;
    young = (young + 0.25 * strays) * exp(1.6 * clumps);

    vec3 light = mix(vec3(1.0, 0.74, 0.58), vec3(0.42, 0.6, 1.0), outer) * swell *
                 (0.05 + 0.3 * exp(-s.radius / 0.33)) * exp(0.75 * clumps);
    light += vec3(0.26, 0.42, 0.8) * 0.045 * s.disc * outer * exp(0.6 * clumps);
    float clusters = spots(s.even * 190.0, 0.35 * young, 1u) +
                     1.5 * spots(s.even * 95.0, 0.14 * young, 3u);
    return light + vec3(0.2, 0.5, 1.1) * 0.16 * young + vec3(0.5, 0.75, 1.2) * clusters;
}

// Strings of glowing hydrogen, white-hot at the heart.
vec3 nurseries_at(Site s, float clumps, float strays) {
    float strings = gaussian(s.across - 0.2 + 0.2 * s.eddy.x, 0.24) * s.arms + 0.14 * strays;
    strings *= ease(0.04, 0.14, s.radius) * exp(2.4 * clouds(s.even * 17.0 + 13.0, 2, 0.8));
    vec2 ragged = s.even + 0.009 * vec2(s.fray, clumps);
    float knots = 1.7 * spots(ragged * 24.0, 0.42 * strings, 5u) +
                  1.2 * spots(ragged * 55.0, 0.36 * strings, 7u) +
                  spots(s.even * 120.0, 0.3 * strings, 9u);
    knots *= exp(1.8 * s.fray);
    return vec3(1.0, 0.09, 0.18) * (0.85 * knots + 0.22 * sqrt(knots) + 0.035 * strings) +
           vec3(0.02, 0.26, 0.4) * min(knots * knots, 8.0);
}

vec4 scene(vec2 pixel) {
    vec2 p = spiral_map_place(pixel / resolution);
    Site s = site_at(p);
    float clumps = clouds(s.even * 12.0 + 70.0, 7, 0.8);
    float strays = ease(0.05, 0.6, clouds(s.wound * 5.0 + 90.0, 3, 0.6)) * s.disc *
                   ease(0.1, 0.4, s.radius);
    strays += 1.7 * s.spur;
    vec3 nurseries = nurseries_at(s, clumps, strays) * spiral_gas;
    float dust = dust_at(s) / (1.0 + 4.0 * nurseries.r); // A nursery blows it away.

    // The companion is grainy with its own stars, and the end of the arm throws a lane across it.
    vec2 aside = p - COMPANION.xz;
    float tidal = exp(-length(aside * vec2(1.0, 0.6)) / 0.06);
    vec3 giants = vec3(1.1, 0.8, 0.56) * sqrt(tidal) * spots(p * 260.0, 0.9 * sqrt(tidal), 11u);
    dust += 1.6 * tidal * gaussian(aside.x + 0.3 * aside.y + 0.03 + 0.02 * s.eddy.x, 0.012) *
            exp(1.5 * s.fray);
    return vec4(starlight_at(s, clumps, strays) + nurseries + giants, dust);
}
