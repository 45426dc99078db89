// The chrome logo: solid, bevelled letters that mirror the bars, and a shine that sweeps them.
// Positions are in font pixels from the logo's centre, with y running down.
#pragma once
#include "common/cut_letters.glsl"
#include "staging.glsl"
#include "lib/hash.glsl"

uniform Text logo = "SPACE\nTRAVEL"; // The chrome letters
uniform float logo_wobble = 0.3;     // [0, 2] How far the logo's rows sway, in font pixels

const float LOGO_PITCH = 9.0, LOGO_SLANT = 0.18, LOGO_DEPTH = 2.0;
const float EDGE_LEVEL = 0.2, FACE_LEVEL = 0.6; // Of the roof: the bevel lies between them.
const float HORIZON = 0.55;                     // In the chrome, from a letter's top to its feet.

// How a ray meets the plane of the logo's face.
struct LogoView {
    vec2 point;
    vec2 slant;      // How far it goes across for each unit of depth.
    float footprint; // Of a pixel.
    float parted;    // How far the upper and lower lines have each drawn back from the middle.
    float shine;     // Where the sweep is, along x.
    int care;        // As `quality`: at 0 there is one sample, and the sides are traced roughly.
};

vec2 logo_extent(Text logo) { return vec2(text_size(logo)) * vec2(LETTER_PITCH, LOGO_PITCH); }

// The size of a font pixel in the world.
float logo_scale() {
    vec2 extent = logo_extent(logo);
    return min(0.94 / extent.y, 1.7 * frame_aspect() / extent.x);
}

// The lines draw apart to let the eye through.
float logo_parted() { return 5.0 * ease(0.25, 0.9, launch); }

// gl_Position for a point of the logo's face, however near the eye.
vec4 logo_position(vec2 p) {
    vec4 clip = camera_matrix * vec4(logo_place + vec3(p.x, -p.y, 0.0) * logo_scale(), 1.0);
    return vec4(clip.xy, clip.w - 0.002, clip.w);
}

// For a ray whose pixel takes in `spread` radians.
LogoView logo_view(vec3 origin, vec3 dir, float spread, int care) {
    vec3 from = (origin - logo_place) / logo_scale();
    float ahead = max(-dir.z, 0.05);
    vec2 slant = vec2(dir.x, -dir.y) / ahead, point = vec2(from.x, -from.y) + slant * from.z;
    point.x += from.z > 0.0 ? 0.0 : 1e3; // Behind the ray, it is gone.
    return LogoView(point, slant, abs(from.z) / ahead * spread + 1e-4, logo_parted(),
                    (fract(beat / 8.0 - 0.7) * 3.4 - 0.8) * logo_extent(logo).x, care);
}

// The roof at `p`. `at` becomes the place within its line.
vec3 logo_roof(Text logo, vec2 p, float parted, out vec2 at) {
    float side = p.y < 0.0 ? -1.0 : 1.0;
    p.y -= side * parted;
    float down = p.y + 0.5 * logo_extent(logo).y;
    int line = int(floor(down / LOGO_PITCH));
    at.y = down - LOGO_PITCH * float(line) - 1.0;
    at.x = p.x + LOGO_SLANT * p.y + 0.5 * LETTER_PITCH * float(text_line_length(logo, line)) - 1.0;
    return letter_roof(logo, p.y * side < 0.0 ? -1 : line, at);
}

// What the chrome mirrors, from 0 at the zenith to 1 at its feet: a cold sky that pales toward a
// hard horizon, and a desert that warms below it.
vec3 chrome(float down, float blur) {
    float high = saturate(down / HORIZON), low = linearstep(HORIZON, 1.0, down);
    vec3 sky = vec3(0.01, 0.035, 0.3) + vec3(0.05, 0.55, 1.3) * high * high +
               1.7 * square(square(high * high));
    vec3 ground = vec3(0.012, 0.002, 0.02) + vec3(1.7, 0.13, 0.1) * low * low +
                  vec3(0.5, 1.15, 0.3) * square(low * low);
    return mix(sky, ground, ease(-blur, blur, down - HORIZON));
}

// Where in the chrome a point of the face looks. The mirrored hills slide by as the view turns.
float chrome_down(LogoView view, vec2 p, vec2 at) {
    float land = p.x + 30.0 * view.slant.x;
    vec2 zigzag = abs(fract(land * vec2(0.083, 0.29)) - 0.5) - 0.25;
    return at.y / 7.0 + dot(zigzag, vec2(0.11, 0.05)) + 0.1 * view.slant.x;
}

// The bars as the metal mirrors them, looking out at `angle` round their axis.
vec3 mirrored_bars(Carousel bars, float x, float angle) {
    float lag = TAU * fract((bars.turn + 0.05 * bars.twist * x - angle) / TAU + 0.05) - 0.05 * TAU;
    float place = lag / bars.gap, number = round(place);
    return copper_color(number) * ease(0.42, 0.1, abs(place - number)) *
           step(abs(number - 3.0), 3.5);
}

// The letters' front where the roof is `roof`, at `p` on the logo and `at` within its line.
vec3 logo_metal(LogoView view, Carousel bars, vec2 p, vec2 at, vec3 roof) {
    float band = p.x + 0.7 * p.y - view.shine;
    float sweep = ease(3.2, 0.0, abs(band)) + 0.6 * ease(0.7, 0.2, abs(band + 4.5));
    float flat_top = roof_coverage(roof, FACE_LEVEL, view.footprint);
    vec2 facing = -roof.yz * inversesqrt(length_sq(roof.yz) + 1e-6);
    vec3 copper = mirrored_bars(bars, p.x, mix(dot(facing, vec2(0.6, -1.3)) + 1.5 * roof.x,
                                               -0.13 * p.y, flat_top));

    // Each font pixel is a tile with a bevel of its own, which shows when it catches the shine.
    float down = chrome_down(view, p, at);
    vec2 seam = smoothstep(0.34, 0.5, abs(fract(at) - 0.5));
    float tile = (0.3 + hash(floor(at))) * (1.0 - max(seam.x, seam.y));
    vec3 face = chrome(down, view.footprint / 10.0) * (0.85 + 1.1 * copper) + 0.05 * copper +
                vec3(1.6, 1.7, 2.0) * sweep * tile;

    // A bevel is rounded, so it mirrors a line of light and not a flat tone.
    float key = saturate(dot(facing, normalize(vec2(-0.4 - 1.2 * view.slant.x, -1.0))));
    float rounded = (0.25 + square(ease(FACE_LEVEL + 0.1, EDGE_LEVEL, roof.x))) *
                    roof_coverage(roof, EDGE_LEVEL + 0.07, view.footprint);
    vec3 bevel = vec3(1.5, 2.0, 2.8) * square(key * key) * (1.0 + 3.0 * sweep) +
                 vec3(0.9, 0.1, 0.16) * square(saturate(dot(facing, vec2(0.4, 0.9)))) +
                 vec3(0.05, 0.2, 0.55) * facing.x * facing.x + 0.9 * copper;
    return mix(bevel * rounded, face, flat_top);
}

// Follows a ray from `p` on the face back through the letters, and gives their sides,
// premultiplied. The roof is flat between its folds, so going from fold to fold misses nothing.
// `face` and `face_at` become the roof, and the place within the line, where the ray starts.
vec4 logo_sides(Text logo, LogoView view, vec2 p, bool near, out vec3 face, out vec2 face_at) {
    vec2 through = view.slant * LOGO_DEPTH;
    vec2 run = vec2(through.x + LOGO_SLANT * through.y, through.y);
    vec4 rates = vec4(run, run.x + run.y, run.x - run.y), spans = 1.0 / (abs(rates) + 1e-5);
    vec4 sides = vec4(0.0);
    float depth = 0.0, least_stride = view.care == 0 ? 2.2 * view.footprint : 0.0;
    face = vec3(0.0);
    face_at = vec2(0.0);
    for (int i = 0; i < (near ? 20 : 1) && depth < 1.0 && sides.a < 1.0; i++) {
        vec2 at = vec2(0.0);
        vec3 roof = logo_roof(logo, p + through * depth, view.parted, at);
        if (i == 0) {
            face = roof;
            face_at = at;
            sides.a = roof_coverage(roof, EDGE_LEVEL, view.footprint);
        }
        vec4 folds = spans * fract(-sign(rates) * vec4(at - 0.5, at.x + at.y, at.x - at.y));
        float stride = min(min(min(folds.x, folds.y), min(folds.z, folds.w)), 1.0 - depth);
        float rise = dot(roof.yz, run);
        float met = depth + clamp((EDGE_LEVEL - roof.x) / max(rise, 1e-4), 0.0, stride);
        roof.x += rise * stride;
        vec3 side = vec3(0.16, 0.012, 0.05) * max(-roof.z, 0.0) +
                    vec3(0.015, 0.05, 0.22) * abs(roof.y) + vec3(0.01, 0.005, 0.03);
        vec3 backlit = vec3(0.1, 0.45, 1.5) * starlight * starlight * square(met * met);
        sides += vec4(side * (0.05 + 0.7 * square(square(1.0 - met))) + backlit, 1.0) *
                 max(roof_coverage(roof, EDGE_LEVEL, view.footprint) - sides.a, 0.0);
        depth += max(stride + 0.002, least_stride);
    }
    return sides;
}

// How far a point is outside the lines of letters.
float logo_clearance(Text logo, LogoView view, vec2 p) {
    vec2 half_extent = 0.5 * logo_extent(logo);
    float band = abs(abs(p.y) - view.parted - 0.5 * half_extent.y) - 0.5 * half_extent.y;
    return length(max(vec2(abs(p.x + LOGO_SLANT * p.y) - half_extent.x, band), 0.0));
}

// Chrome would strobe while it falls or rushes past the eye. In this light it is as vivid, and has
// little luminance to swing.
vec3 ultraviolet(vec3 light) {
    vec3 level = light / (light + 0.7);
    return level.r * vec3(0.09, 0.0, 0.11) + level.g * level.g * vec3(0.0, 0.07, 0.33) +
           level.b * vec3(0.0, 0.01, 0.33);
}

// The highlights that keep it metal in that light: along the top of the bevel, and on the mirrored
// horizon. They are too fine to strobe, and narrow as the eye nears so that they stay so.
vec3 logo_hairlines(LogoView view, vec2 p, vec2 at, vec3 roof) {
    const float WIDTH = 0.02;        // In font pixels, from afar.
    const vec2 LIT = vec2(0.8, 0.6); // From the side: upright lines do not blink as they fall.
    float width = WIDTH * (1.0 - 0.65 * saturate(launch)), blurred = width + view.footprint;
    float slope = sqrt(length_sq(roof.yz) + 1e-6), key = dot(roof.yz, LIT) / slope;
    float rim = ease(blurred, 0.0, abs(roof.x - FACE_LEVEL) / slope);
    float skyline = ease(blurred, 0.0, 7.0 * abs(chrome_down(view, p, at) - HORIZON)) *
                    roof_coverage(roof, FACE_LEVEL, view.footprint);
    vec3 edge = vec3(0.1, 0.5, 2.0) + vec3(2.6, 3.2, 2.6) * square(square(max(key, 0.0))) +
                vec3(2.0, -0.3, -1.4) * square(min(key, 0.0));
    return (edge * rim + vec3(4.5, 1.5, 0.3) * skyline) * width / blurred;
}

// The logo, premultiplied.
vec4 logo_solid(Text logo, LogoView view, Carousel bars) {
    view.point.x += logo_wobble * sin(0.45 * view.point.y + PI * beat) * (0.6 + 0.4 * thump());

    // Leaving a loop early is the one way to skip work on a software renderer.
    vec2 halfway = 0.5 * LOGO_DEPTH * view.slant;
    bool near = logo_clearance(logo, view, view.point + halfway) < length(halfway);
    float samples = !near || view.care == 0 ? 1.0 : float(7 * view.care - 4);
    vec4 sum = vec4(0.0);
    vec2 p = view.point, at = vec2(0.0);
    vec3 roof = vec3(0.0);
    for (float i = 0.0; i < samples; i++) {
        float along = i - 0.5 * (samples - 1.0);
        vec2 offset = vec2(along / samples, fract(0.5 + 0.618 * along) - 0.5);
        p = view.point + 0.7 * offset * view.footprint;
        sum += logo_sides(logo, view, p, near, roof, at);
        sum.rgb += logo_metal(view, bars, p, at, roof) *
                   roof_coverage(roof, EDGE_LEVEL, view.footprint);
    }
    sum /= samples;
    float calm = ease(0.7, 2.2, landed) * ease(0.36, 0.1, launch);
    vec3 rushing = ultraviolet(sum.rgb) + logo_hairlines(view, p, at, roof);
    return vec4(mix(rushing, sum.rgb, calm), sum.a);
}
