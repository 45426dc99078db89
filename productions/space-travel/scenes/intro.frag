// A cracktro of 1990: copper bars, a chrome logo that bounces in, and a sine scroller over water.
#include "common/intro/copper.glsl"
#include "common/intro/logo.glsl"
#include "lib/color.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

uniform Text logo = "SPACE\nTRAVEL"; // The chrome letters
uniform Text message = "HELLO, TRAVELLER! WE LEFT 1990 WITH SEVEN COPPER BARS AND A FULL TANK. "
                       "NEXT STOP: THE STARS"; // What the scroller says
uniform float scroll_speed = 2.8; // [0, 12] Letters a beat
uniform float logo_wobble = 0.3;  // [0, 2] How far the logo's rows sway, in font pixels
uniform float copper_speed = 1.0; // [0, 4] Turns of the bars in eight beats
uniform Notes kick = "kick";      // What flashes the bars

const float WATERLINE = -0.56, LOGO_HEIGHT = 0.36; // Screen units.

// One layer of stars that drift left, as those of the next scene will.
vec3 drifting_stars(vec2 p, float cells, float speed, float size) {
    vec2 lattice = (p + vec2(speed * (time + 0.02 * time * time), 0.0)) * cells;
    vec3 dice = hash3(vec3(floor(lattice), cells));
    float radius = max(size, 1.6 * screen_pixel());
    vec2 offset = (fract(lattice) - 0.2 - 0.6 * dice.xy) / (cells * radius);
    float brightness = pow(dice.z, 7.0) * (1.0 + 0.4 * sin(5.0 * time + 90.0 * dice.x));
    return mix(vec3(0.5, 0.7, 1.4), vec3(1.3, 0.9, 0.8), dice.y) * brightness *
           bell(length_sq(offset)) * square(size / radius);
}

vec3 night(vec2 p) {
    float height = p.y - WATERLINE, centred = 1.0 / (1.0 + 0.7 * p.x * p.x);
    vec3 light = vec3(0.002, 0.002, 0.01) + vec3(0.03, 0.008, 0.1) * exp(-2.6 * height) +
                 vec3(0.3, 0.02, 0.16) * exp(-13.0 * height) * centred +
                 vec3(1.2, 0.45, 0.3) * exp(-70.0 * height) * centred * centred;
    vec3 stars = drifting_stars(p, 22.0, 0.025, 0.004) + 3.0 * drifting_stars(p, 7.0, 0.07, 0.006);
    return light + stars * ease(0.0, 0.4, height);
}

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
    vec3 light = behind * (1.0 - 0.6 * ease(9.0, 0.0, length(beyond)));
    float shine = (fract(beat / 8.0 - 0.5) * 3.4 - 0.8) * extent.x;
    light = logo_over(light, logo, at, blur / scale, vec2(14.0 * sin(0.5 * time), 22.0), shine);
    return light + logo_glint(logo, at, int(beat / 2.0), fract(beat / 2.0)) * step(4.0, beat);
}

vec3 with_scroller(vec3 behind, vec2 p, float blur) {
    const float SCALE = 0.021; // Screen units to a font pixel.
    float wave = 0.06 * sin(2.1 * p.x + 0.5 * PI * beat) + 0.025 * sin(3.7 * p.x - 0.9 * beat);
    vec2 at = vec2((p.x - 1.2) / SCALE + 8.0 * scroll_speed * beat,
                   (WATERLINE + 0.275 + wave - p.y) / SCALE);
    vec3 roof = letter_roof(message, 0, at), shadow = letter_roof(message, 0, at - vec2(0.4, 0.6));

    vec3 hue = rainbow(0.22 * p.x + 0.02 * at.y + 0.06 * beat) + 0.035;
    vec3 color = hue * mix(1.9, 0.6, saturate(at.y / 7.0)) + 0.4 * square(ease(4.0, 0.0, at.y));
    vec3 light = behind * (1.0 - 0.92 * roof_coverage(shadow, 0.25, blur / SCALE));
    light *= 1.0 - roof_coverage(roof, 0.12, blur / SCALE);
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
    p.y = WATERLINE + abs(p.y - WATERLINE) * (1.0 + wet * (0.15 + 2.6 * depth * depth));
    p += slope * depth * vec2(0.075, 0.06);
    float blur = screen_pixel() * (1.0 + wet) + 0.008 * depth;

    // The bars begin as 1990 had them, then spread, lean and wind into a helix.
    float winding = ease(0.4, 0.62, progress), lean = 0.2 * winding * sin(TAU * beat / 16.0);
    vec3 light = copper_bars(night(p), rotate(p - vec2(0.0, LOGO_HEIGHT), lean * 0.5),
                             TAU * copper_speed * beat / 8.0, mix(0.5, TAU / 7.0, winding),
                             1.15 * winding, 0.5 * ease(-2.0, 2.5, beat), note_pulse(kick, 7.0));
    light = with_scroller(with_logo(light, p, blur), p, blur);

    vec3 mirror = mix(vec3(0.6, 0.6, 0.8), vec3(0.1, 0.2, 0.42), ease(0.0, 0.42, depth));
    vec3 water = (light * mirror + vec3(0.001, 0.005, 0.018)) * (1.0 + 0.5 * slope.y);
    return mix(light, water, wet);
}
