// The scene's space. Its origin is where the camera crosses the rings, which lie in y = 0, and a
// unit is about a boulder. Close by they have a thickness, and are made of stones.
#pragma once
#include "common/ringed_giant.glsl"
#include "lib/noise.glsl"

uniform vec4 planet;     // Its centre and radius.
uniform float thickness; // Of the rings.
uniform vec3 sun;        // Toward it.
uniform float sun_intensity;

const vec4 MOON = vec4(280.0, 31.0, -70.0, 20.0); // Its centre and radius.

vec3 planet_space(vec3 point) { return (point - planet.xyz) / planet.w; }

// 0 on the rings' sunlit face and 1 on the other.
float sunk_at(float height) { return saturate(0.5 - height * sign(sun.y) / thickness); }

// Its edge is widened by `blur`.
float moon_shadow(vec3 point, float blur) {
    vec3 offset = point - MOON.xyz;
    float clearance = length(offset + max(-dot(offset, sun), 0.0) * sun) - MOON.w;
    return mix(0.06, 1.0, ease(-1.0, 1.0, clearance / (0.12 * MOON.w + blur)));
}

// The sunlight among the stones. The deeper it goes, the more of it those above have taken.
float ice_sunlight(vec3 point) {
    return globe_shadow(planet_space(point), sun, 0.0).g * moon_shadow(point, 0.0) *
           mix(1.0, 0.55, sunk_at(point.y));
}

// From 0 in a gap to 1 in a dense ringlet, averaged over `width`.
float ice_crowding(vec3 point, float width) {
    RingMatter matter = ring_matter(length(planet_space(point).xz), width / planet.w);
    return matter.share * ease(0.1, 0.7, matter.depth * matter.albedo.g * 2.0);
}

// What fine ice sends along a ray: blue to the side, and a blaze of gold toward the sun.
vec3 dust_light(vec3 dir) {
    float toward = dot(dir, sun);
    return vec3(0.014, 0.04, 0.085) * henyey_greenstein(toward, 0.45) +
           vec3(0.055, 0.029, 0.008) * henyey_greenstein(toward, 0.82);
}
