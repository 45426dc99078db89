// The scene's space. Its origin is where the camera crosses the rings, which lie in y = 0, and a
// unit is about a boulder. Close by they have a thickness, and are made of stones.
#pragma once
#include "common/ringed_giant.glsl"
#include "lib/noise.glsl"

uniform vec4 planet;     // Its centre and radius.
uniform float thickness; // Of the rings.
uniform vec3 sun;        // Toward it.
uniform float sun_intensity;

vec3 planet_space(vec3 point) { return (point - planet.xyz) / planet.w; }

// 0 on the rings' sunlit face and 1 on the other.
float sunk_at(float height) { return saturate(0.5 - height * sign(sun.y) / thickness); }

// The sunlight among the stones. The deeper it goes, the more of it those above have taken, in
// patches that line up toward the sun.
vec3 ice_sunlight(vec3 point) {
    float sunk = sunk_at(point.y);
    vec2 entry = point.xz - sun.xz * point.y * sun.y / (sun.y * sun.y + 1e-3);
    float open = ease(-0.14, 0.14, noise_value(0.55 * entry) + 0.05 - 0.55 * sunk);
    return globe_shadow(planet_space(point), sun) * mix(0.1, 1.0, open);
}

// The colour of the sheet at `point`, which stones take on as they recede into it.
vec3 sheet_color(vec3 point, vec3 dir) {
    const float STONES_WIDTH = 2.0;
    vec3 place = planet_space(point);
    vec4 matter = ring_matter(length(place.xz), STONES_WIDTH / planet.w);
    matter.a = max(matter.a, 0.01);
    vec4 sheet = ring_light(place, dir, sun, matter, 0.1, vec2(sunk_at(point.y)));
    return sheet.rgb / sheet.a;
}

// The light on a distant stone, which averages about `sheet`. `sunward` is how far its surface
// leans to the sun as the camera sees it, from -1 to 1.
vec3 stone_light(vec3 sheet, float sunward) {
    return sheet * (0.85 * max(1.0 + 2.4 * sunward, 0.0) + vec3(0.06, 0.11, 0.19));
}
