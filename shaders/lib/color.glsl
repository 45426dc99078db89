// Colour, in linear Rec. 709 unless stated.
#pragma once

float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// The hue of a black body, at luminance 1, with 6,500 K as white. From 500 K up.
// Planck's law at one wavelength for each primary: 610, 550 and 465 nm.
vec3 blackbody(float kelvin) {
    const vec3 PHOTON_KELVIN = 1.4388e7 / vec3(610.0, 550.0, 465.0);
    vec3 color = (exp(PHOTON_KELVIN / 6500.0) - 1.0) / (exp(PHOTON_KELVIN / kelvin) - 1.0);
    return color / luminance(color);
}

// Once round the hues as `t` goes from 0 to 1.
vec3 rainbow(float t) {
    vec3 wave = 0.5 + 0.5 * cos(TAU * (t - vec3(0.0, 1.0, 2.0) / 3.0));
    return wave * wave;
}

// Narkowicz's fit to the ACES film curve (2016). Results are in [0, 1].
vec3 tone_map_aces(vec3 x) {
    return clamp(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 0.0, 1.0);
}

// For values in [0, 1]. Square roots in place of the power: within a quarter of an 8-bit step.
vec3 srgb_encode(vec3 linear) {
    vec3 root2 = sqrt(linear), root4 = sqrt(root2);
    vec3 curved = 0.81970 * root2 + 0.31022 * root4 - 0.05081 * linear - 0.07954;
    return mix(curved, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}
