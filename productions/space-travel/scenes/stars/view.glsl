// How the gas giant is seen. In its own space it has radius 1, with its pole along y.
#pragma once
#include "lib/maths.glsl"

uniform vec3 disc;    // Its centre and radius, in screen units.
uniform float passed; // How far it has gone beyond the middle of the frame, in the same.

const float RANGE = 4.0;         // From the camera, in its radii.
const float MOON_RADIUS = 0.045; // Likewise.
const float LEAN = 0.36;         // Of its pole to the left, in radians.

const vec2 SUNRISE = vec2(0.81, 0.586); // The place on its limb where the sun comes out.
const float DAWN = 0.19;                // How far it has `passed` by then.
const float SUN_REST = 0.42;            // Where across the frame it leaves the sun behind.

// From the frame, which looks along -z, to the planet, which leans and shows its north pole.
vec3 to_planet(vec3 v) {
    v.xy = rotate(v.xy, -LEAN);
    v.yz = rotate(v.yz, -0.16);
    return v;
}

// The angle of one screen unit.
float view_scale() { return inversesqrt(RANGE * RANGE - 1.0) / disc.z; }

vec3 view_origin() { return to_planet(vec3(0.0, 0.0, RANGE)); }

vec3 view_ray(vec2 point) {
    return to_planet(normalize(vec3((point - disc.xy) * view_scale(), -1.0)));
}

// In screen units. It lingers on the limb, as a diamond on a ring, until the surge parts them.
vec2 sun_place() {
    vec2 place = disc.xy + disc.z * SUNRISE + vec2(0.13 * (passed - DAWN), 0.0);
    float beyond = place.x - SUN_REST;
    return vec2(SUN_REST + 0.5 * (beyond + sqrt(beyond * beyond + 0.002)), place.y);
}

// As we pass, the sun goes round behind the planet, and its crescent rolls over the pole.
vec3 view_sun() {
    vec2 rising = (sun_place() - disc.xy) * view_scale();
    float waning = ease(-0.4, DAWN + 0.22, passed);
    float phase = mix(1.27 + 0.4 * clamp(passed, -2.0, 0.5), PI + atan(rising.x), waning);
    float height = mix(0.4, rising.y, waning) + 2.2 * waning * (1.0 - waning);
    return to_planet(normalize(vec3(-sin(phase), height, cos(phase))));
}

// In the frame's axes, from the planet's centre. Its orbit carries it across the limb at dusk.
vec3 moon_place() { return vec3(-0.36 - 0.62 * ease(0.45, -1.6, passed), 0.5, 1.0); }
