// The light of the spiral galaxy along a ray. Nothing is marched: a thin sheet of young stars, gas
// and dust lies inside two smooth swarms of old stars, whose light has a closed form.
#pragma once
#include "spiral_map.glsl"

const vec3 DUST_REDDENING = vec3(0.56, 0.95, 1.25); // Optical depth by colour.

// A flattened swarm of stars as one ray meets it.
struct Swarm {
    float miss;   // The closest approach to its centre, in the space where it is round.
    float middle; // The distance along the ray to there.
    float path;   // The length of a unit of that space, along the ray.
};

Swarm swarm_seen(vec3 origin, vec3 dir, float flatness) {
    origin.y *= flatness;
    dir.y *= flatness;
    float middle = -dot(origin, dir) / length_sq(dir);
    return Swarm(length(origin + middle * dir), middle, inversesqrt(length_sq(dir)));
}

// The bulge (x) and the haze of the thick disc (y), as one ray meets them.
struct OldStars {
    mat2x3 light;         // Along the whole line, behind the eye as well.
    vec2 start, per_unit; // Where the eye is, in widths from their middles, and widths to a unit.
};

OldStars old_stars_seen(vec3 origin, vec3 dir, float core_glow, float disc_haze) {
    Swarm bulge = swarm_seen(origin, dir, 1.7), haze = swarm_seen(origin, dir, 11.0);
    // Within the bulge its outskirts are told apart as stars, and its glow draws in.
    float outskirts = mix(0.026, 0.056, ease(0.1, 0.5, length(origin)));
    // Seen from the side, the bulge is longer along the ray, and so brighter.
    vec3 core = vec3(1.0, 0.84, 0.66) * 6.0 * exp(-bulge.miss / 0.011) +
                vec3(1.0, 0.56, 0.32) * 1.8 * square(bulge.path) * exp(-bulge.miss / outskirts);
    // From a slant it stands up out of the disc, and veils the arms behind it.
    core += vec3(0.42, 0.26, 0.17) * ease(0.75, 0.3, abs(dir.y)) * ease(0.5, 0.9, length(origin)) *
            exp(-square(bulge.miss / 0.12));
    vec3 glow = mix(vec3(1.0, 0.66, 0.46), vec3(0.3, 0.5, 1.0), ease(0.08, 0.62, haze.miss)) *
                0.33 * exp(-haze.miss / 0.21) * pow(11.0 * haze.path, 0.4);
    // From inside, the nearer of them are told apart, and what is left is the band along the plane.
    glow *= mix(1.0, 0.03 + 0.5 * square(haze.path), ease(0.25, 0.02, origin.y));
    vec2 per_unit = 1.0 / vec2((bulge.miss + 0.01) * bulge.path, (haze.miss + 0.1) * haze.path);
    // From above, most of their light is put behind the sheet, where it shows off the dust.
    vec2 behind = vec2(0.7, 1.5) * ease(0.0, 1.2, origin.y);
    vec2 start = -vec2(bulge.middle, haze.middle) * per_unit - behind;
    return OldStars(mat2x3(core * core_glow, glow * disc_haze), start, per_unit);
}

// Their light between the eye and `range`.
vec3 old_light(OldStars old, float range) {
    vec4 widths = vec4(old.start, old.start + range * old.per_unit);
    vec4 passed = 0.5 * widths * inversesqrt(1.0 + widths * widths);
    return old.light * (passed.zw - passed.xy);
}

vec3 companion_light(vec3 origin, vec3 dir) {
    // The tide draws it out into an oval, and flings a plume from its far side.
    const mat3 TIDE = mat3(0.9, 0.0, -0.4, 0.0, 1.0, 0.0, 0.5, 0.0, 0.62);
    Swarm dwarf = swarm_seen(TIDE * (origin - COMPANION), TIDE * dir, 1.2);
    Swarm plume = swarm_seen(origin - COMPANION - vec3(0.025, 0.0, -0.035), dir, 1.0);
    vec3 shells = exp(-vec3(dwarf.miss / 0.01, dwarf.miss / 0.032, plume.miss / 0.085));
    return ease(0.0, 0.4, dwarf.middle) *
           (mat3(3.0, 2.5, 1.8, 0.8, 0.54, 0.33, 0.06, 0.047, 0.042) * shells);
}

// The distance at which a ray from above meets the sheet. One that never does meets it far away.
float sheet_range(vec3 origin, vec3 dir) { return origin.y / max(-dir.y, 0.1 * origin.y); }

// How much thicker the sheet looks to a ray that meets it at a slant.
float sheet_thickness(vec3 dir) { return sqrt(inversesqrt(abs(dir.y) + 0.1)); }

// The light from behind the sheet, given the old stars' light `before` it.
vec3 light_behind(vec3 origin, vec3 dir, OldStars old, vec3 before) {
    const float BEYOND = 20.0;
    return old_light(old, BEYOND) - before + companion_light(origin, dir);
}

// All the light along a ray that meets `disc` at `range`. In a, the share of the sky that it hides.
vec4 spiral_light(vec3 origin, vec3 dir, OldStars old, vec4 disc, float range) {
    float thickness = sheet_thickness(dir);
    vec3 through = exp(-disc.a * thickness * DUST_REDDENING), before = old_light(old, range);
    vec3 behind = light_behind(origin, dir, old, before);
    return vec4(before + through * (disc.rgb * thickness + behind), 1.0 - through.g);
}
