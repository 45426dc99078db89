// Centred lines in the built-in font, with a shadow. Text that would not fit the frame shrinks.
#include "envelope.glsl"
#include "kit/font.glsl"

uniform Text words = "Orrery";          // What to write; \n starts a new line
uniform vec3 color = vec3(1.0);         // [color] Of the letters
uniform vec2 position = vec2(0.0, 0.0); // [-1, 1] Of the centre; the frame's edges are at -1 and 1
uniform float size = 0.06;              // [0.01, 1] Height of a letter, as a part of the frame's

const float LINE_PITCH = 11.0; // Font pixels.

float ink(vec2 from_top_centre, float footprint) {
    int line = int(floor((from_top_centre.y + 1.5) / LINE_PITCH));
    vec2 corner = vec2(-4.0 * float(text_line_length(words, line)), LINE_PITCH * float(line));
    return text_coverage(words, line, from_top_centre - corner, footprint);
}

vec4 scene(vec2 pixel) {
    vec2 extent = vec2(text_size(words)) * vec2(8.0, LINE_PITCH) - vec2(0.0, 3.0);
    vec2 half_frame = vec2(frame_aspect(), 1.0);
    vec2 fitting = 1.9 * half_frame * max(1.0 - abs(position), 0.02) / extent;
    float scale = min(size / 4.0, min(fitting.x, fitting.y)); // Screen units to a font pixel.

    vec2 at = (screen_point(pixel) - position * half_frame) * vec2(1.0, -1.0) / scale;
    at.y += 0.5 * extent.y;
    float letter = ink(at, screen_pixel() / scale), shadow = ink(at - 0.6, 1.0);
    return vec4(color * letter, mix(0.7 * shadow, 1.0, letter)) * envelope();
}
