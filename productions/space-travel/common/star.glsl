// The boiling surface of a giant star.
#pragma once
#include "kit/noise_volume.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// The light of plasma: embers at a heat of 0.4, orange at 1, gold at 1.5 and white from 2.5.
vec3 star_glow(float heat) {
    float squared = heat * heat, fourth = squared * squared;
    return vec3(0.85 * squared, 0.012 * squared + 0.125 * fourth,
                0.002 * squared + 0.007 * fourth * min(squared, 9.0));
}

// Convection cells about one unit wide: 1 on their crowns and 0 in the lanes between them.
// A power diagram whose weights breathe, so that cells swell, crowd each other out and sink.
float star_granules(vec3 p, float age) {
    vec3 cell = floor(p), inside = p - cell;
    float nearest = 9.0, second = 9.0;
    for (int z = -1; z <= 1; z++)
        for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++) {
                vec3 neighbour = vec3(x, y, z), place = lattice_vector(cell + neighbour);
                float breath = abs(fract(age + 37.0 * place.x) - 0.5);
                float power = length_sq(neighbour + place - inside) + 0.6 * breath;
                second = min(second, max(nearest, power));
                nearest = min(nearest, power);
            }
    float lane = 1.0 - nearest / second;
    return lane * (2.0 - lane) * (1.15 - 0.5 * nearest);
}

// A slow churning offset, within about +-0.5, for the domain of anything on the surface.
vec3 star_churn(vec3 p, float seconds) {
    vec2 one = volume_noise(p + seconds * vec3(0.011, 0.017, 0.0));
    vec2 other = volume_noise(p.yzx + 0.37 - seconds * vec3(0.0, 0.013, 0.015));
    return vec3(one, other.x) - 0.5;
}

// The heat of the surface at the unit vector `normal`, near 1. `cells` granules span a radian, and
// a pixel spans `footprint` radians: detail fades to its mean before it can shimmer.
float star_boil(vec3 normal, float cells, float seconds, float footprint) {
    vec3 p = normal * cells, churn = star_churn(p * 0.05, seconds);
    float blur = footprint * cells;
    vec2 foam = volume_noise(p * 0.23 + 0.6 * churn) - 0.5;
    float granules = square(star_granules(p + 1.2 * churn + 0.6 * foam.xyx, 0.16 * seconds)) - 0.33;
    return 1.0 + 0.42 * granules * ease(0.86, 0.17, blur) + 0.3 * foam.y * ease(0.9, 0.1, blur) +
           0.35 * churn.x * ease(3.0, 0.7, blur);
}

// Multiplies heat. Toward the limb we see only the high, cool layers. `facing` is the cosine
// between the normal and the way to the eye.
float star_limb_darkening(float facing) { return 0.52 + 0.56 * sqrt(saturate(facing)); }
