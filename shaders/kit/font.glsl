// The built-in 8x8 font, and the Text parameters that it draws.
// Positions are in font pixels from a line's top left corner, with y running down.
#pragma once
#pragma part font

uniform sampler2D font_atlas;

// The longest line's length in characters, and the number of lines.
ivec2 text_size(Text text) { return textureSize(text, 0); }

int text_line_length(Text text, int line) {
    vec2 bytes = texelFetch(text, ivec2(0, clamp(line, 0, text_size(text).y - 1)), 0).gb;
    return int(bytes.x * 255.0 + 0.5) + 256 * int(bytes.y * 255.0 + 0.5);
}

// 1 where the font pixel `at` of one line is set, and 0 elsewhere, also outside the text.
float text_pixel(Text text, int line, ivec2 at) {
    ivec2 wanted = ivec2(at.x >> 3, line), cell = clamp(wanted, ivec2(0), text_size(text) - 1);
    int code = int(texelFetch(text, cell, 0).r * 255.0 + 0.5);
    int glyph = clamp(code - 32, 0, 95);
    float set = texelFetch(font_atlas, ivec2(8 * glyph + (at.x & 7), at.y & 7), 0).r;
    return cell == wanted && at.y >> 3 == 0 ? set : 0.0;
}

// How much of a screen pixel the line covers, where that pixel is `footprint` font pixels wide.
// Edges stay crisp at any scale above one, and do not crawl as the text moves.
float text_coverage(Text text, int line, vec2 at, float footprint) {
    vec2 corner = floor(at + 0.5);
    vec2 share = clamp((at - corner) / min(footprint, 1.0) + 0.5, 0.0, 1.0);
    ivec2 cell = ivec2(corner);
    vec2 left = vec2(text_pixel(text, line, cell - 1), text_pixel(text, line, cell - ivec2(1, 0)));
    vec2 right = vec2(text_pixel(text, line, cell - ivec2(0, 1)), text_pixel(text, line, cell));
    vec2 rows = mix(left, right, share.x);
    return mix(rows.x, rows.y, share.y);
}
