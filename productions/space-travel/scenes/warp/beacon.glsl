// The star that the ship steers by. It is the next scene's sun. Its flare does not roll.
#pragma once
#include "heading.glsl"

uniform sampler2D backdrop;

in vec2 uv, from_centre; // The second is in screen units.
flat in vec2 centre, sun, flare;
flat in vec3 glow_light, flare_light;

// Much as exp(-x), but cheaper, and it comes to an end.
float fading(float x) { return square(square(square(max(1.0 - 0.115 * x, 0.0)))); }

vec3 beacon_light() {
    float radius_sq = length_sq(from_centre);
    vec2 along = abs(from_centre) * flare;
    float glow = 0.002 / ((radius_sq + 0.00003) * (1.0 + 12.0 * radius_sq));
    return EMBER * sun.x * fading(sqrt(radius_sq) * sun.y) + glow_light * glow +
           flare_light * (fading(along.x) / (1.0 + along.y * along.y));
}
