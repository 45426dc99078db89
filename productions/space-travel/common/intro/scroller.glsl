// The rainbow sine scroller.
#pragma once
#include "common/cut_letters.glsl"
#include "lib/color.glsl"
#include "lib/maths.glsl"

// Premultiplied. `p` is from the middle of its path, and a pixel is `blur` wide, in screen units.
// `scrolled` letters have come in from the right. `backing` darkens the picture behind them.
vec4 scroller(Text message, vec2 p, float blur, float scrolled, float backing) {
    const float SCALE = 0.0142; // Screen units to a font pixel.
    const float ENTRY = 1.9;    // Where the first letter starts.
    const int GAP = 32;         // Blank letters before the message comes round again.
    float wave = 0.05 * sin(2.1 * p.x + 0.5 * PI * beat) + 0.02 * sin(3.7 * p.x - 0.9 * beat);
    vec2 at = vec2(p.x - ENTRY, wave - p.y) / SCALE + vec2(OPEN_PITCH * scrolled, 3.5);
    at.x = min(at.x, mod(at.x, OPEN_PITCH * float(text_line_length(message, 0) + GAP)));
    vec3 roof = letter_roof(message, 0, at, OPEN_PITCH);

    // Blue and violet are dark hues, and are paled until they read as well as the others.
    vec3 hue = rainbow(0.22 * p.x + 0.06 * beat);
    hue += 0.02 + 0.5 * max(0.45 - luminance(hue), 0.0);
    float footprint = blur / SCALE;
    float bevel = dot(roof.yz, vec2(0.3, 0.55)) * (1.0 - roof_coverage(roof, 0.62, footprint));
    vec3 color = hue * mix(1.5, 0.55, saturate(at.y / 7.0)) * (1.0 + bevel) + 0.4 * max(bevel, 0.0);
    float letter = roof_coverage(roof, 0.38, footprint);
    float shade = backing * ease(13.0, 2.0, abs(at.y - 3.5));
    return vec4(color * letter * (1.0 + backing), max(roof_coverage(roof, 0.06, footprint), shade));
}
