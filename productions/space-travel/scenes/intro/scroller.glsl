// The rainbow sine scroller. Letters that pass at a reading pace flicker, so each line drifts while
// it is read, and then rushes off too fast to be more than a streak.
#pragma once
#include "common/cut_letters.glsl"
#include "staging.glsl"
#include "lib/color.glsl"
#include "lib/maths.glsl"

uniform Text message = "HELLO, TRAVELLER!\nWE LEFT 1990 WITH\nSEVEN COPPER BARS\nAND A FULL TANK.\n"
                       "NEXT STOP: THE STARS"; // What the scroller says; \n starts a new line
uniform float line_beats = 6.0; // [2, 16] From one line of the scroller to the next

// The lines lie end to end on a tape, a little over a frame's width apart.
struct Tape {
    float lines; // How many have gone by the middle of the frame. The first is there at 0.
    float rush;  // Its speed, from 0 at rest to 1.
};

// The first line comes to rest a beat after the logo lands.
Tape scroller_tape() {
    const float RUSH_BEATS = 1.5, DRIFT = 0.02; // Lines a beat.
    float turns = (landed - 1.2 + RUSH_BEATS) / line_beats, beats_in = fract(turns) * line_beats;
    float gone = saturate(beats_in / RUSH_BEATS), drift = DRIFT * line_beats;
    float rushed = gone * gone * gone * (10.0 + gone * (6.0 * gone - 15.0)) - 1.0;
    float drifted = fract(turns) - 0.5 - 0.5 * RUSH_BEATS / line_beats;
    return Tape(floor(turns) + (1.0 - drift) * rushed + drift * drifted,
                square(4.0 * gone * (1.0 - gone)));
}

// Where the water starts to mirror it, in screen units.
float scroller_shore() { return max(horizon, -0.72) - 0.05; }

// The middle of its path, which rides over the water.
float scroller_height() { return scroller_shore() + 0.19; }

// It recedes to one side as the camera circles: a point at `x` is this many times as far away.
float scroller_recession(float x) { return 1.0 / max(1.0 + 0.3 * orbit * x, 0.2); }

// What is left of the letters at speed: a line of light for each row of the font. `along` is in
// lines of the tape, and `down` and `footprint` in font pixels.
float scroller_streaks(float along, float down, float footprint) {
    float row = floor(down), rate = 0.6 + 0.5 * fract(0.382 * row);
    float dashes = abs(2.0 * fract(rate * along + 0.618 * row) - 1.0);
    float line = ease(0.55, 0.15 - footprint, abs(down - row - 0.5));
    line = mix(line, 0.55, saturate(footprint - 0.3)) * ease(3.7, 3.3, abs(down - 3.5));
    return line * (0.12 + 0.9 * dashes * dashes) * ease(-0.5, 0.0, along - 0.2 * dashes + 0.1);
}

float scroller_wave(float x) {
    return 0.05 * sin(2.1 * x + PI / 3.0 * beat) + 0.02 * sin(3.7 * x - 0.5 * beat);
}

// Blue and violet are dark hues, and are paled until they read as well as the others.
vec3 scroller_hue(float x) {
    vec3 hue = rainbow(0.32 * x + 0.36 + 0.1 * sin(0.125 * PI * beat));
    return hue + 0.02 + 0.5 * max(0.45 - luminance(hue), 0.0);
}

// Bevelled, brighter at the top, and outlined. `at` is in font pixels from the middle of the top of
// the tape's line `number`.
vec4 scroller_letters(float number, vec2 at, vec3 hue, float footprint) {
    int line = number < 0.0 ? -1 : int(number) % text_size(message).y;
    at.x += 0.5 * LETTER_PITCH * float(text_line_length(message, line));
    vec3 roof = letter_roof(message, line, at);
    float bevel = roof_bevel(roof, 0.62, footprint);
    vec3 color = hue * mix(1.5, 0.55, saturate(at.y / 7.0)) * (1.0 + bevel) + 0.4 * max(bevel, 0.0);
    return vec4(color * roof_coverage(roof, 0.38, footprint), roof_coverage(roof, 0.06, footprint));
}

// It makes way for the logo's lower line, which sweeps over its path as the eye flies through.
float scroller_presence() {
    return (ease(0.44, 0.3, launch) + ease(0.8, 0.95, launch)) * ease(1.0, 0.0, beat - beats);
}

// Premultiplied, at a point of the screen, and blurred by `blur` screen units more than a pixel.
vec4 scroller(vec2 p, float blur) {
    const float LEAN = 1.2; // Of the letters at full speed.
    float width = 2.3 * frame_aspect(), longest = LETTER_PITCH * float(text_size(message).x);
    float scale = min(0.016, 0.72 * width / longest); // Screen units to a font pixel.
    float recession = scroller_recession(p.x);
    float footprint = (screen_pixel() * recession + blur) / scale;
    p = vec2(p.x, p.y - scroller_height()) * recession;
    p.y -= scroller_wave(p.x);

    Tape tape = scroller_tape();
    float along = tape.lines + (p.x + LEAN * sqrt(tape.rush) * p.y) / width, number = round(along);
    vec2 at = vec2((along - number) * width, -p.y) / scale + vec2(0.0, 3.5);
    vec3 hue = scroller_hue(p.x);
    vec4 letters = scroller_letters(number, at, hue, footprint);
    vec4 streaks = vec4(2.2 * hue, 1.0) * scroller_streaks(along, at.y, footprint);
    vec4 seen = mix(letters, streaks, ease(0.02, 0.4, tape.rush));

    float shade = 0.9 * opening * ease(10.0, 2.0, abs(at.y - 3.5)); // On the tunnel behind it.
    return vec4(seen.rgb * (1.0 + 0.4 * opening), max(seen.a, shade)) * scroller_presence();
}
