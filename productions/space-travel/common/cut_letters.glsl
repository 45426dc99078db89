// The 8x8 font as letters cut from a plate: its staircases become chamfers at 45 degrees.
#pragma once
#include "kit/font.glsl"

// One more than the font's own, at which a letter as wide as a T would touch the next.
const float LETTER_PITCH = 9.0;

// The font pixel `at` and the one below it, as text_pixel gives them but at that pitch.
vec2 letter_column(Text text, int line, vec2 at) {
    float letter = floor((at.x + 0.5) / LETTER_PITCH);
    ivec2 wanted = ivec2(letter, line), cell = clamp(wanted, ivec2(0), text_size(text) - 1);
    int glyph = clamp(int(texelFetch(text, cell, 0).r * 255.0 + 0.5) - 32, 0, 95);
    int column = int(at.x - letter * LETTER_PITCH), row = int(at.y), x = 8 * glyph + (column & 7);
    vec2 set = vec2(texelFetch(font_atlas, ivec2(x, row & 7), 0).r,
                    texelFetch(font_atlas, ivec2(x, (row + 1) & 7), 0).r);
    bool on_letter = cell == wanted && column < 8;
    return on_letter ? set * vec2(row >> 3 == 0, (row + 1) >> 3 == 0) : vec2(0.0);
}

// A roof over one line of text, 1 high at the centre of each set font pixel and 0 at the others
// (x), and its slope (yz). It is flat in triangles, so any contour is a clean polygon.
vec3 letter_roof(Text text, int line, vec2 at) {
    vec2 corner = floor(at - 0.5), f = at - 0.5 - corner;
    vec2 left = letter_column(text, line, corner);
    vec2 right = letter_column(text, line, corner + vec2(1.0, 0.0));
    float a = left.x, b = right.x, c = left.y, d = right.y;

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

// How a letter's bevel catches the light, near 0. Its face, above `level`, is flat.
float roof_bevel(vec3 roof, float level, float footprint) {
    return dot(roof.yz, vec2(0.3, 0.55)) * (1.0 - roof_coverage(roof, level, footprint));
}
