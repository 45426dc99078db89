// The sky, from a picture of its clouds that an earlier pass has drawn, with a sharp sun.
#pragma once
#include "kit/camera.glsl"
#include "kit/weather.glsl"

uniform sampler2D sky_picture; // All but the sun's disc, and in a how much of that gets through.

// The sky at a pixel of this pass whose ray ends up going along `dir`.
vec3 sky_along(vec3 dir, vec2 pixel) {
    vec4 clouds = textureLod(sky_picture, pixel / resolution, 0.0);
    return clouds.rgb + sun_color * (sun_disc(dir) * clouds.a * clouds.a);
}

vec3 sky(vec2 pixel) { return sky_along(camera_ray(pixel), pixel); }
