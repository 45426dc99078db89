// The star that the ship steers by. It is the next scene's sun. Its flare does not roll.
#pragma once
#include "heading.glsl"

uniform sampler2D backdrop;

flat in vec2 centre, sun;
flat in vec3 glow_light, flare_light;

// `p` is from its centre, in screen units.
vec3 beacon_light(vec2 p) {
    float radius = length(p), line = 0.002 + screen_pixel();
    float glow = 0.002 / ((radius * radius + 0.00003) * (1.0 + 12.0 * radius * radius));
    float flare = 0.006 * line / (p.y * p.y + line * line) * exp(-abs(p.x) / (0.15 + 0.3 * haste));
    return EMBER * sun.x * exp(-radius / sun.y) + glow_light * glow + flare_light * flare;
}
