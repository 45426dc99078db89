// The chrome logo: bevelled letters with a tiled face, solid sides and a shine that sweeps them.
// Positions are in font pixels from the logo's centre, with y running down.
#pragma once
#include "common/cut_letters.glsl"
#include "lib/hash.glsl"
#include "lib/maths.glsl"

const float LOGO_PITCH = 8.6, LOGO_SLANT = 0.18;
const float OUTLINE_LEVEL = 0.1, BEVEL_LEVEL = 0.24, FACE_LEVEL = 0.6;

vec2 logo_extent(Text logo) { return vec2(text_size(logo)) * vec2(8.0, LOGO_PITCH); }

// The roof at `p`. `at` becomes the place within its line.
vec3 logo_roof(Text logo, vec2 p, out vec2 at) {
    float down = p.y + 0.5 * logo_extent(logo).y;
    int line = int(floor(down / LOGO_PITCH));
    at.y = down - LOGO_PITCH * float(line) - 0.8;
    at.x = p.x + LOGO_SLANT * p.y + 4.0 * float(text_line_length(logo, line)) - 0.5;
    return letter_roof(logo, line, at);
}

// What the chrome mirrors, from 0 at the zenith to 1 at its feet: a cold sky that pales toward a
// hard horizon, and a desert that warms below it.
vec3 chrome(float down, float blur) {
    const float HORIZON = 0.55;
    float high = saturate(down / HORIZON), low = linearstep(HORIZON, 1.0, down);
    vec3 sky = vec3(0.01, 0.035, 0.3) + vec3(0.05, 0.55, 1.3) * high * high +
               1.7 * square(square(high * high));
    vec3 ground = vec3(0.012, 0.002, 0.02) + vec3(1.7, 0.13, 0.1) * low * low +
                  vec3(0.5, 1.15, 0.3) * square(low * low);
    return mix(sky, ground, ease(-blur, blur, down - HORIZON));
}

// The front of the letters, premultiplied. `shine` is where the sweep is, along x.
vec4 logo_front(Text logo, vec2 p, float footprint, float shine) {
    vec2 at = vec2(0.0);
    vec3 roof = logo_roof(logo, p, at);
    float band = p.x + 0.7 * p.y - shine;
    float sweep = ease(2.6, 0.0, abs(band)) + 0.6 * ease(0.7, 0.2, abs(band + 4.0));

    // Each font pixel is a tile with a bevel of its own, and catches the shine in its own time.
    vec2 tile = fract(at) - 0.5, seam = smoothstep(0.4, 0.5, abs(tile)) * sign(tile);
    float glitter = hash(floor(at));
    float hills = 0.02 * sin(0.9 * p.x + time) + 0.012 * sin(2.3 * p.x - 0.6 * time);
    vec3 face = chrome(at.y / 7.0 + hills, footprint / 14.0) * (1.0 - 0.3 * (seam.x + seam.y));
    face *= 0.88 + 0.24 * glitter;
    face += vec3(1.6, 1.7, 2.0) * sweep * (0.4 + glitter);

    vec2 facing = -roof.yz * inversesqrt(length_sq(roof.yz) + 1e-6);
    vec2 lamp = normalize(vec2(0.5 * sin(0.9 * time + 0.1 * p.x) - 0.5, -1.0));
    float key = saturate(dot(facing, lamp));
    // A bevel is rounded, so it mirrors a line of light and not a flat tone.
    float rounded = 0.35 + 0.85 * square(ease(FACE_LEVEL + 0.12, BEVEL_LEVEL, roof.x));
    float under = square(saturate(dot(facing, vec2(0.4, 0.9)))), streak = sin(0.55 * band);
    vec3 bevel = vec3(1.5, 2.0, 2.8) * square(key * key) * (1.0 + 0.7 * streak + 3.0 * sweep) +
                 mix(vec3(0.7, 0.03, 0.4), vec3(1.7, 0.4, 0.2), 0.5 - 0.5 * streak) * under +
                 vec3(0.12, 0.45, 1.0) * facing.x * facing.x;
    bevel = bevel * rounded + vec3(0.004, 0.006, 0.03);

    vec3 metal = mix(bevel, face, roof_coverage(roof, FACE_LEVEL, 0.5 * footprint));
    return vec4(metal * roof_coverage(roof, BEVEL_LEVEL, 0.5 * footprint),
                roof_coverage(roof, OUTLINE_LEVEL, 0.5 * footprint));
}

// The logo over `behind`. Its sides run back toward `vanishing`.
vec3 logo_over(vec3 behind, Text logo, vec2 p, float footprint, vec2 vanishing, float shine) {
    // Leaving a loop early is the one way to skip work on a software renderer.
    vec2 outside = abs(p) - 0.5 * logo_extent(logo);
    bool near = max(outside.x, outside.y) < 3.0;
    int layers = near ? 2 + 10 * quality : 1, samples = near ? 2 << quality : 1;

    vec3 light = behind;
    for (int i = 0; i < layers; i++) {
        float depth = 1.0 - float(i) / float(layers);
        vec2 at = vec2(0.0);
        vec3 roof = logo_roof(logo, p + (p - vanishing) * 0.045 * depth, at);
        vec3 side = vec3(0.05, 0.012, 0.13) * square(1.15 - depth) + vec3(0.002, 0.001, 0.008);
        light = mix(light, side, roof_coverage(roof, OUTLINE_LEVEL, footprint));
    }
    vec4 front = vec4(0.0);
    for (int i = 0; i < samples; i++) {
        vec2 offset = vec2((float(i) + 0.5) / float(samples), fract(0.2 + 0.618 * float(i))) - 0.5;
        front += logo_front(logo, p + offset * footprint, footprint, shine) / float(samples);
    }
    return light * (1.0 - front.a) + front.rgb;
}

// A four-pointed star on the shoulder of one letter, a different one for each `number`.
vec3 logo_glint(Text logo, vec2 p, int number, float age) {
    int line = number % text_size(logo).y, letters = max(text_line_length(logo, line), 1);
    float letter = floor(fract(0.382 * float(number)) * float(letters));
    vec2 place = vec2(8.0 * letter - 4.0 * float(letters) + 1.6,
                      LOGO_PITCH * float(line) + 0.9 - 0.5 * logo_extent(logo).y);
    place.x -= LOGO_SLANT * place.y;
    float size = square(sin(PI * sqrt(age))) + 1e-3;
    vec2 d = abs(rotate(p - place, 0.6 * age - 0.1)) / size;
    float rays = ease(7.0, 0.0, length(d)) / (1.0 + square(14.0 * d.x * d.y + 9.0 * min(d.x, d.y)));
    return vec3(2.2, 2.4, 3.0) * (rays + 1.5 / square(1.0 + 2.0 * length_sq(d))) * size;
}
