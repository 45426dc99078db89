// The sky that cloudy_sky_draw has prepared: see sky.h.
#pragma once
#include "kit/camera.glsl"
#include "weather.glsl"

uniform sampler2D sky_picture; // All but the sun's disc, and in a how much of that gets through.

// The sky behind a pixel of this pass.
vec3 sky(vec2 pixel) {
    const float SUN_RADIUS = 0.011, SUN_BRIGHTNESS = 60.0;
    vec4 clouds = textureLod(sky_picture, pixel / resolution, 0.0);
    float off = distance(camera_ray(pixel), sun_direction()) / SUN_RADIUS;
    float disc = ease(1.15, 0.7, off) + 0.03 / square(1.0 + 0.2 * off * off);
    return clouds.rgb + sun_color * (SUN_BRIGHTNESS * disc * clouds.a * clouds.a);
}
