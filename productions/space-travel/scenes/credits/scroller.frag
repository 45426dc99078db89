// The credits, rising up the right. A line that begins with a capital is a name, and is gold.
#include "common/cut_letters.glsl"
#include "lib/maths.glsl"

uniform float scroll_speed = 1.0; // [0, 4] At 1 the last line leaves as the title is spelled
uniform Text words = "SPACE TRAVEL\n\na demo for the\nORRERY\nengine\n\n\n"
                     "after\nSPACE TRAVEL\nby\nBLACKLIZARD\n\n\n"
                     "code, pictures\nand music by\nCLAUDE\n\n\n"
                     "made with\nOPENGL\nSDL\nLIBOPENMPT\nCGLM\nSTB\n\n\n"
                     "greetings to\nTHE DEMOSCENE\nand to all who\nstay up late\nfor one more\n"
                     "perfect pixel"; // The credits; \n starts a new line

const float LINE_PITCH = 12.5; // Font pixels.

bool is_name(int line) {
    ivec2 first = ivec2(0, clamp(line, 0, text_size(words).y - 1));
    return texelFetch(words, first, 0).r * 255.0 < 96.0;
}

vec4 scene(vec2 pixel) {
    vec2 point = screen_point(pixel);
    vec2 extent = vec2(text_size(words)) * vec2(LETTER_PITCH, LINE_PITCH);
    float half_width = min(frame_aspect(), 2.0);
    float scale = 0.6 * half_width / max(extent.x, 14.0 * LETTER_PITCH); // Of a font pixel.
    float risen = scroll_speed * beat / max(beats - 15.0, 4.0) * (extent.y * scale + 1.3) - 0.55;

    vec2 at = vec2(point.x - 0.64 * half_width, risen - point.y) / scale;
    int line = int(floor((at.y + 2.0) / LINE_PITCH));
    at -= vec2(-0.5 * float(text_line_length(words, line)), line) * vec2(LETTER_PITCH, LINE_PITCH);
    vec3 roof = letter_roof(words, line, at);
    float footprint = screen_pixel() / scale, letter = roof_coverage(roof, 0.4, footprint);
    float bevel = roof_bevel(roof, 0.66, footprint);

    float down = saturate(at.y / 7.0), sheen = square(square(cos(0.012 * at.x + point.y - time)));
    vec3 gold = mix(vec3(1.4, 0.85, 0.28), vec3(0.8, 0.2, 0.03), down) * (0.8 + 0.6 * sheen);
    vec3 silver = mix(vec3(0.62, 0.76, 1.0), vec3(0.16, 0.32, 0.8), down);
    vec3 color = (is_name(line) ? gold : silver) * (1.0 + 1.1 * bevel);
    float outline = roof_coverage(roof, 0.05, footprint);
    vec4 letters = vec4(color * letter, outline) * square(ease(1.0, 0.68, abs(point.y)));

    // The set is dim behind the names, until the title is spelled.
    float dimming = mix(0.55, 0.85, ease(-0.1, -0.6, point.y)) *
                    ease(0.1, 0.45, point.x / half_width) * ease(0.79, 0.72, progress);
    return vec4(letters.rgb, mix(dimming, 1.0, letters.a));
}
