// A cracktro of 1990: copper bars, a chrome logo that bounces in, and a sine scroller over water.
#include "common/held_pulse.glsl"
#include "common/intro/copper.glsl"
#include "common/intro/logo.glsl"
#include "common/intro/night.glsl"
#include "lib/color.glsl"
#include "lib/noise.glsl"

uniform Text logo = "SPACE\nTRAVEL"; // The chrome letters
uniform Text message = "HELLO, TRAVELLER! WE LEFT 1990 WITH SEVEN COPPER BARS AND A FULL TANK. "
                       "NEXT STOP: THE STARS"; // What the scroller says
uniform float scroll_speed = 2.9; // [0, 12] Letters a beat
uniform float logo_wobble = 0.3;  // [0, 2] How far the logo's rows sway, in font pixels
uniform float copper_speed = 1.0; // [0, 4] Turns of the bars in eight beats
uniform Notes kick = "kick";      // What flashes the bars

const float WATERLINE = -0.55, LOGO_HEIGHT = 0.39; // Screen units.
const int MESSAGE_GAP = 24;                        // Blank letters before it comes round again.

// How far the logo is above its place: it lands on beat 2, and each bounce is half as long.
float logo_drop() {
    const float LANDING = 2.0, GRAVITY = 0.8;
    if (beat < LANDING) return GRAVITY * (LANDING - beat) * (beat + 1.0);
    float left = max(LANDING + 2.0 - beat, 1e-3), hop = exp2(floor(log2(left)));
    return GRAVITY * (left - hop) * (2.0 * hop - left);
}

vec3 with_logo(vec3 behind, vec2 p, float blur) {
    vec2 extent = logo_extent(logo);
    float scale = min(0.86 / extent.y, 1.8 * frame_aspect() / extent.x);
    scale *= 1.0 + 0.012 * note_pulse(kick, 9.0);
    vec2 at = (p - vec2(0.0, LOGO_HEIGHT + logo_drop())) * vec2(1.0, -1.0) / scale;
    at.x += logo_wobble * sin(0.45 * at.y + PI * beat) * (0.35 + 0.65 * note_pulse(kick, 4.0));

    vec2 beyond = max(abs(at) - 0.5 * extent + 5.0, 0.0);
    vec3 light = behind * (1.0 - 0.78 * ease(8.0, 0.0, length(beyond)));
    float shine = (fract(beat / 8.0 - 0.5) * 3.4 - 0.8) * extent.x;
    light = logo_over(light, logo, at, blur / scale, vec2(14.0 * sin(0.5 * time), 22.0), shine);
    return light + logo_glint(logo, at, int(beat / 2.0), fract(beat / 2.0)) * step(4.0, beat);
}

vec3 with_scroller(vec3 behind, vec2 p, float blur) {
    const float SCALE = 0.0185; // Screen units to a font pixel.
    float wave = 0.06 * sin(2.1 * p.x + 0.5 * PI * beat) + 0.025 * sin(3.7 * p.x - 0.9 * beat);
    vec2 at = vec2((p.x - 1.6) / SCALE + 8.0 * scroll_speed * beat,
                   (WATERLINE + 0.25 + wave - p.y) / SCALE);
    at.x = min(at.x, mod(at.x, 8.0 * float(text_line_length(message, 0) + MESSAGE_GAP)));
    vec3 roof = letter_roof(message, 0, at);

    vec3 hue = rainbow(0.22 * p.x + 0.02 * at.y + 0.06 * beat) + 0.035;
    vec3 color = hue * mix(1.9, 0.6, saturate(at.y / 7.0)) + 0.4 * square(ease(4.0, 0.0, at.y));
    float bevel = dot(roof.yz, vec2(0.3, 0.55)) * (1.0 - roof_coverage(roof, 0.62, blur / SCALE));
    color = color * (1.0 + bevel) + 0.6 * max(bevel, 0.0);
    vec3 light = behind * (1.0 - roof_coverage(roof, 0.08, blur / SCALE));
    return mix(light, color, roof_coverage(roof, 0.38, blur / SCALE));
}

// The slope of the water that is seen `depth` below the waterline, in perspective.
vec2 ripples(float x, float depth) {
    vec2 place = vec2(x, 1.0) / (depth + 0.07);
    float swell = noise_value(place * vec2(1.1, 2.0) + 0.4 * time);
    float phase = 15.0 * place.y + 5.0 * swell + 2.6 * time;
    float chop = noise_value(place * vec2(3.5, 26.0) + vec2(0.5, 1.6) * time) - 0.5;
    float resolved = ease(0.12, 0.02, screen_pixel() * place.y * place.y);
    return vec2(0.6 * sin(phase) + chop, 0.5 * cos(phase) + 1.3 * chop) * resolved;
}

vec3 scene(vec2 pixel) {
    // The water shows the same picture at another place, so everything is evaluated only once.
    vec2 p = screen_point(pixel);
    float depth = max(WATERLINE - p.y, 0.0), wet = saturate(depth / screen_pixel());
    vec2 slope = ripples(p.x, depth);
    p.y = WATERLINE + abs(p.y - WATERLINE);
    p += slope * depth * vec2(0.06, 0.06);
    float blur = screen_pixel() * (1.0 + wet) + 0.008 * depth;

    // The bars begin as 1990 had them, then spread, lean and wind into a helix, which spins up with
    // the riser of the last two bars of music.
    float winding = ease(0.42, 0.62, progress), lean = 0.1 * winding * sin(TAU * beat / 16.0);
    float dawn = ease(0.7, 1.0, progress), rush = 0.5 * beats * square(max(progress - 0.72, 0.0));
    vec3 light = night(p - vec2(0.0, WATERLINE), blur, dawn, 1.0 - wet);
    light = copper_bars(light, rotate(p - vec2(0.0, LOGO_HEIGHT), lean), blur,
                        TAU * copper_speed * (beat / 8.0 + 0.4 * rush),
                        mix(0.45, TAU / float(BARS), winding), 1.15 * winding,
                        0.47 * ease(-2.0, 2.5, beat), held_pulse(kick, 7.0));
    light = with_scroller(with_logo(light, p, blur), p, blur);

    vec3 mirror = mix(vec3(0.6, 0.6, 0.8), vec3(0.17, 0.17, 0.45), ease(0.0, 0.42, depth));
    vec3 water = (light * mirror + vec3(0.001, 0.005, 0.018)) * (1.0 + 0.5 * slope.y);
    // The ripples that tilt toward the afterglow lay a glittering path to it.
    float path = 1.0 / square(1.0 + square(p.x / (0.22 + 1.1 * depth)));
    water += vec3(1.0, 0.2, 0.22) * square(ease(0.1, 1.0, slope.y)) * path * (0.4 + 0.6 * dawn);
    return mix(light, water, wet);
}
