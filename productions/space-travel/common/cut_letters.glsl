// The 8x8 font as letters cut from a plate: its staircases become chamfers at 45 degrees.
#pragma once
#include "kit/font.glsl"

// A roof over one line of text, 1 high at the centre of each set font pixel and 0 at the others
// (x), and its slope (yz). It is flat in triangles, so any contour is a clean polygon.
vec3 letter_roof(Text text, int line, vec2 at) {
    vec2 corner = floor(at - 0.5), f = at - 0.5 - corner;
    ivec2 cell = ivec2(corner);
    float a = text_pixel(text, line, cell), b = text_pixel(text, line, cell + ivec2(1, 0));
    float c = text_pixel(text, line, cell + ivec2(0, 1)), d = text_pixel(text, line, cell + 1);

    // Fold the square along a diagonal whose ends are level; the higher one, if both are.
    if (a == d && (b != c || a > b)) {
        vec2 slope = f.x > f.y ? vec2(b - a, d - b) : vec2(d - c, c - a);
        return vec3(a + dot(slope, f), slope);
    }
    bool upper = f.x + f.y < 1.0;
    vec2 slope = upper ? vec2(b - a, c - a) : vec2(d - c, d - b);
    return vec3(upper ? a + dot(slope, f) : d + dot(slope, f - 1.0), slope);
}

// How much of a pixel, `footprint` font pixels wide, has the roof above `level`.
float roof_coverage(vec3 roof, float level, float footprint) {
    return clamp((roof.x - level) / (footprint * length(roof.yz) + 1e-4) + 0.5, 0.0, 1.0);
}
