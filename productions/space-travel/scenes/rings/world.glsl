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

// The rings dazzle when skimmed and are dim from within or beneath. An eye at this height adapts.
float ring_exposure(float height) {
    float beneath = -height * sign(sun.y) / thickness;
    return mix(1.0, 0.68, ease(-160.0, -20.0, beneath)) +
           ease(-1.2, 0.1, beneath) * mix(1.35, 0.7, ease(1.0, 40.0, beneath));
}

// The sunlight among the stones. The deeper it goes, the more of it those above have taken, in
// patches that line up toward the sun.
vec3 ice_sunlight(vec3 point) {
    float sunk = sunk_at(point.y);
    vec2 entry = point.xz - sun.xz * point.y * sun.y / (sun.y * sun.y + 1e-3);
    float open = ease(-0.14, 0.14, noise_value(0.55 * entry) + 0.05 - 0.55 * sunk);
    return globe_shadow(planet_space(point), sun) * mix(0.1, 1.0, open);
}

// The colour of the sheet at `point`, which stones take on as they recede into it.
vec3 sheet_color(vec3 point, vec3 eye) {
    const float STONES_WIDTH = 2.0;
    vec3 place = planet_space(point);
    RingMatter matter = ring_matter(length(place.xz), STONES_WIDTH / planet.w);
    matter = RingMatter(matter.albedo, 1.0, max(matter.depth, 0.01));
    // What is seen of the sheet is mostly the face that is toward the eye.
    float sunk = mix(sunk_at(point.y), sunk_at(eye.y), 0.6);
    vec4 sheet = ring_light(place, normalize(point - eye), sun, matter, 0.1, vec2(sunk));
    return ring_exposure(eye.y) * sheet.rgb / sheet.a;
}

// The light on a distant stone, which averages about `sheet`. `sunward` is how far its surface
// leans to the sun as the camera sees it, from -1 to 1.
vec3 stone_light(vec3 sheet, float sunward) {
    return sheet * (max(0.6 + 3.2 * sunward, 0.0) + vec3(0.06, 0.1, 0.17));
}
