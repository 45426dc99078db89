// The intro's backdrop: stars, an afterglow, and two ranges of mountains that scroll in parallax.
// Positions are in screen units, with y measured up from the waterline.
#pragma once
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

// One layer of stars that drift left, as those of the next scene will.
vec3 drifting_stars(vec2 p, float cells, float speed, float size) {
    vec2 lattice = (p + vec2(speed * (time + 0.02 * time * time), 0.0)) * cells;
    vec3 dice = hash3(vec3(floor(lattice), cells));
    float radius = max(size, 1.6 * screen_pixel());
    vec2 offset = (fract(lattice) - 0.2 - 0.6 * dice.xy) / (cells * radius);
    float twinkle = 1.0 + 0.4 * sin(5.0 * time + 90.0 * dice.x);
    float brightness = square(square(dice.z * dice.z)) * twinkle;
    return mix(vec3(0.5, 0.7, 1.4), vec3(1.3, 0.9, 0.8), dice.y) * brightness *
           bell(length_sq(offset)) * square(size / radius);
}

// A skyline between 0 and 1 (x), and its slope (y): zigzags whose periods never line up.
vec2 skyline(float x) {
    const vec4 PEAKS = vec4(0.83, 2.17, 5.3, 11.9), HEIGHTS = vec4(0.52, 0.3, 0.13, 0.05);
    vec4 zigzag = 2.0 * fract(x * PEAKS + vec4(0.1, 0.7, 0.3, 0.0)) - 1.0;
    return vec2(dot(abs(zigzag), HEIGHTS), dot(clamp(12.0 * zigzag, -1.0, 1.0), HEIGHTS));
}

// One range over `behind`. It parts in the middle of the frame, to let the afterglow through.
vec3 with_range(vec3 behind, vec2 p, float blur, float scrolled, float height, vec3 mist) {
    float x = p.x + scrolled, stature = height * (1.0 - 1.0 / (1.0 + 0.9 * p.x * p.x));
    float below = stature * (0.2 + skyline(x).x) - p.y;

    // Gullies run down aslant from the ridge, and the flanks that face the middle are lit.
    float gully = x + below * (3.0 * skyline(1.6 * p.y + 0.4 * x).x - 1.5);
    float lit = ease(0.05, 0.3, skyline(gully).y * sign(p.x)) / (1.0 + 500.0 * below * below);
    vec3 rock = mist * (0.3 + 1.0 / (1.0 + 700.0 * p.y * p.y) + vec3(3.6, 1.8, 1.2) * lit);
    return mix(behind, rock, saturate(0.7 * below / blur + 0.5));
}

// `dawn` swells the glow, from 0 to 1, and `starlight` scales the stars.
vec3 night(vec2 p, float blur, float dawn, float starlight) {
    float centred = 1.0 / (1.0 + 0.3 * p.x * p.x);
    float cirrus = noise_value(vec2(1.3 * p.x + 0.08 * time, 30.0 * p.y + 1.5 * p.x));
    float haze = exp(-(7.5 - 2.0 * dawn + 3.0 * cirrus) * p.y);
    float core = square(square(haze * centred * centred));
    vec3 light = vec3(0.001, 0.001, 0.006) + vec3(0.022, 0.006, 0.085) * exp(-2.6 * p.y) +
                 vec3(0.42, 0.022, 0.17) * haze * centred +
                 vec3(1.5, 0.55, 0.2) * core * (1.0 + 1.5 * dawn);
    vec3 stars = drifting_stars(p, 22.0, 0.025, 0.004) + 3.0 * drifting_stars(p, 7.0, 0.07, 0.006);
    light += stars * starlight * ease(0.1, 0.5, p.y);

    light = with_range(light, p, blur, 0.02 * time, 0.38, vec3(0.018, 0.006, 0.05));
    return with_range(light, p, blur, 0.06 * time + 3.3, 0.19, vec3(0.007, 0.003, 0.02));
}
