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
    const float FINEST = 0.0036; // Screen units.
    float radius = max(FINEST, 1.6 * screen_pixel()), pixels = radius / screen_pixel();
    StarView view = star_view(dir, dFdx(dir) * pixels, dFdy(dir) * pixels, radius / focal);

    float spread = FINEST / radius;
    vec3 light = star_layer(view, 84.0, 0.3 + 0.7 * crowding, 7.0, 1.0, 0.24) * 0.035 +
                 star_layer(view, 37.0, 0.4 + 0.5 * crowding, 24.0, 1.0, 0.13) * 0.075 +
                 star_layer(view, 9.0, 0.7, 22.0, 1.35, 0.06) * 0.55;
    return light * spread * sqrt(spread) * min(view.stretch, 12.0);
}

vec3 sky(vec3 dir, float focal) {
    vec4 band = sky_band(dir);
    return band.rgb + sky_stars(dir, focal, band.a);
}
