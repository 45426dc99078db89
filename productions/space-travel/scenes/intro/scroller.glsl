// The rainbow sine scroller.
#pragma once
#include "common/cut_letters.glsl"
#include "staging.glsl"
#include "lib/color.glsl"
#include "lib/maths.glsl"

uniform Text message = "HELLO, TRAVELLER! WE LEFT 1990 WITH SEVEN COPPER BARS AND A FULL TANK."
                       "      NEXT STOP: THE STARS"; // What the scroller says
uniform float scroll_speed = 3.48; // [0, 12] Letters a beat

// Where the water starts to mirror it, in screen units.
float scroller_shore() { return max(horizon, -0.72) - 0.05; }

// It fades away while the logo fills the frame, and comes back in the tunnel's mouth.
bool scroller_returned() { return launch > 0.6; }

float scroller_presence() {
    return ease(0.4, 0.2, launch) + ease(0.8, 1.05, launch) * ease(1.0, 0.0, beat - beats);
}

// The middle of its path, which rides over the water.
float scroller_height() { return scroller_returned() ? -0.56 : scroller_shore() + 0.17; }

// It recedes to one side as the camera circles: a point at `x` is this many times as far away.
float scroller_recession(float x) { return 1.0 / max(1.0 + 0.3 * orbit * x, 0.2); }

// Premultiplied, at a point of the screen, and blurred by `blur` screen units more than a pixel.
vec4 scroller(vec2 p, float blur) {
    const float SCALE = 0.0142; // Screen units to a font pixel.
    const float ENTRY = 1.9;    // Where the first letter starts.
    const int GAP = 32;         // Blank letters before the message comes round again.
    const float LAUNCHED = 21.0; // What entered in these first beats does not come back.
    float recession = scroller_recession(p.x), scrolled = scroll_speed * (landed + 1.0);
    p = vec2(p.x, p.y - scroller_height()) * recession;
    float wave = 0.05 * sin(2.1 * p.x + 0.5 * PI * beat) + 0.02 * sin(3.7 * p.x - 0.9 * beat);
    vec2 at = vec2(p.x - ENTRY, wave - p.y) / SCALE + vec2(LETTER_PITCH * scrolled, 3.5);
    bool stale = scroller_returned() && at.x < LETTER_PITCH * floor(scroll_speed * LAUNCHED);
    at.x = min(at.x, mod(at.x, LETTER_PITCH * float(text_line_length(message, 0) + GAP)));
    vec3 roof = stale ? vec3(0.0) : letter_roof(message, 0, at);

    // Blue and violet are dark hues, and are paled until they read as well as the others.
    vec3 hue = rainbow(0.22 * p.x + 0.06 * beat);
    hue += 0.02 + 0.5 * max(0.45 - luminance(hue), 0.0);
    float footprint = (screen_pixel() * recession + blur) / SCALE;
    float bevel = dot(roof.yz, vec2(0.3, 0.55)) * (1.0 - roof_coverage(roof, 0.62, footprint));
    vec3 color = hue * mix(1.5, 0.55, saturate(at.y / 7.0)) * (1.0 + bevel) + 0.4 * max(bevel, 0.0);
    float letter = roof_coverage(roof, 0.38, footprint);
    float backing = 0.9 * opening; // It darkens the tunnel behind it.
    float shade = backing * ease(10.0, 2.0, abs(at.y - 3.5));
    color *= 1.0 + 0.5 * backing;
    float cover = max(roof_coverage(roof, 0.06, footprint), shade);
    return vec4(color * letter, cover) * scroller_presence();
}
