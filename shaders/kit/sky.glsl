// The celestial sphere: thousands of stars and the galactic band. For fragment shaders.
// The galaxy's plane is y = 0 and its centre is toward +z: turn the direction to place it.
#pragma once
#pragma part sky
#include "lib/sky_map.glsl"
#include "lib/stars.glsl"

uniform sampler2D sky_map;

// The band's light in rgb, and in a how crowded the stars are, from 0 to 1.
vec4 sky_band(vec3 dir) { return textureLod(sky_map, sky_map_uv(dir), 0.0); }

// `dir` is unit length, and may have been bent. Its derivatives give the pixel's footprint, so call
// this outside any branch that varies by pixel. `focal` is the camera's.
vec3 sky_stars(vec3 dir, float focal, float crowding) {
    // A star is as small as the pixels allow without crawling, and dims where they force it wider.
    const float FINEST = 0.003, HALO = 0.03; // Screen units.
    float radius = max(FINEST, 1.6 * screen_pixel()), pixels = radius / screen_pixel();
    StarView view = star_view(dir, dFdx(dir) * pixels, dFdy(dir) * pixels, radius / focal);
    float spread = pow(FINEST / radius, 1.7);

    Star bright = star_in_layer(view, 7.0, 0.75, 45.0, 0.14);
    vec3 points = 0.6 * star_point(bright) +
                  0.05 * star_point(star_in_layer(view, 31.0, 0.4 + 0.6 * crowding, 50.0, 0.12));

    // The faint stars, and then the band's grain where pixels are fine enough to hold it. A full
    // layer of grain would show its lattice, so there are two sparse ones.
    float grain = ease(0.62, 0.42, 150.0 * radius / focal) * (0.005 + 0.02 * crowding);
    int layers = grain > 0.0 ? 3 : 1;
    for (int i = 0; i < layers; i++) {
        bool faint = i == 0;
        float cells = faint ? 83.0 : 81.0 + 46.0 * float(i);
        float crowd = faint ? 0.3 + 0.4 * crowding : 0.12 + 0.5 * crowding;
        Star star = star_in_layer(view, cells, crowd, faint ? 16.0 : 9.0, 0.2);
        points += (faint ? 0.022 : grain) * star_point(star);
    }

    return (points * spread + 0.03 * star_halo(bright, HALO / radius)) * min(view.stretch, 12.0);
}

vec3 sky(vec3 dir, float focal) {
    vec4 band = sky_band(dir);
    return band.rgb + sky_stars(dir, focal, band.a);
}
