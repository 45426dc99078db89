// The clouded planet, as the ships see it from their orbit. In planet space it is the unit sphere,
// and the eye is on its y axis. The eye never leaves that spot, so both of the planet's maps are
// laid out as seen from there, and their texels are about as even on screen as pixels are.
#pragma once
#include "lib/atmosphere.glsl"
#include "lib/maths.glsl"

const float ORBIT = 1.12; // Radii from the centre. Equal to PLANET_ORBIT in planet.h.
const vec3 ORBIT_EYE = vec3(0.0, ORBIT, 0.0);
const float LIMB_RISE = -sqrt(1.0 - 1.0 / (ORBIT * ORBIT)); // The y of a ray that grazes the limb.
const Air PLANET_AIR = Air(0.0019, vec3(0.018, 0.052, 0.15), vec3(0.006, 0.012, 0.0), 0.004);
const vec3 SUNLIGHT = vec3(2.6, 2.4, 2.15);

uniform float dawn; // See planet_framing in planet.h.

// Dust scatters the sun forward: gold beside it, and through crimson to violet farther round.
// `toward` is the cosine of the angle from the sun.
vec3 dawn_glow(float toward) {
    float broad = 0.2 / (1.2 - toward), narrow = 0.05 / (1.05 - toward);
    return dawn * (vec3(0.55, 0.3, 0.04) * narrow * narrow +
                   vec3(0.66, 0.11, -0.07) * broad * square(broad) +
                   vec3(0.012, 0.03, 0.11) * broad + vec3(0.016, 0.003, 0.012));
}

vec2 screen_uv(vec2 point) { return 0.5 + 0.5 * point / vec2(frame_aspect(), 1.0); }

// The map of the surface is a stereographic picture of the half of the disc toward +z. The other
// half mirrors it.
const float LIMB_HALF_TANGENT = ORBIT - sqrt(ORBIT * ORBIT - 1.0);

vec2 surface_uv(vec3 ground) {
    vec3 sight = ground - ORBIT_EYE;
    vec2 picture = sight.xz / ((length(sight) - sight.y) * LIMB_HALF_TANGENT);
    return vec2(0.5 + 0.5 * picture.x, abs(picture.y));
}

// The inverse. The map's corners repeat the limb.
vec3 surface_point(vec2 uv) {
    vec2 picture = vec2(2.0 * uv.x - 1.0, uv.y);
    picture *= LIMB_HALF_TANGENT * min(1.0, 0.9998 / length(picture));
    vec3 dir = normalize(vec3(2.0 * picture, length_sq(picture) - 1.0).xzy);
    return ORBIT_EYE + dir * hit_sphere(ORBIT_EYE, dir, 1.0).x;
}

// The unit ray that passes `miss` radii from the centre, toward the compass `bearing`.
vec3 orbit_ray(vec2 bearing, float miss) {
    float sine = miss / ORBIT;
    return vec3(bearing * sine, -sqrt(max(1.0 - sine * sine, 0.0))).xzy;
}

// The map of the air's glow runs across from the sun's bearing to the opposite one, and up from
// the nadir to the top of the air. The limb is its middle row, and rows crowd toward it.
vec2 glow_uv(vec3 dir, vec3 sun) {
    float miss = dir.y < 0.0 ? ORBIT * length(dir.xz) : ORBIT;
    float row = miss < 1.0 ? -sqrt(sqrt(1.0 - miss * miss))
                           : (miss - 1.0) / (AIR_TOP * PLANET_AIR.height);
    float apart = 0.5 * distance(normalize(dir.xz + 1e-9), normalize(sun.xz + 1e-9));
    return vec2(sqrt(apart), 0.5 + 0.5 * row);
}

// The inverse, with the sun's bearing along x.
vec3 glow_ray(vec2 uv) {
    float row = 2.0 * uv.y - 1.0, turn = 2.0 * asin(uv.x * uv.x);
    float miss = row < 0.0 ? sqrt(1.0 - square(row * row))
                           : 1.0 + row * AIR_TOP * PLANET_AIR.height;
    return orbit_ray(vec2(cos(turn), sin(turn)), miss);
}
