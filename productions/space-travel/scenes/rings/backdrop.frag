// All that is traced: the globe, the sheet of the rings and the sky.
#include "heavens.glsl"
#include "sheet.glsl"

uniform Notes thunder = "snare"; // What lightning strikes to

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    GlobeHit globe = globe_hit(planet_space(camera_eye), dir, camera_pixel_angle());
    vec4 clouds = ringed_giant_clouds(globe, 0.6 + 0.012 * time);
    vec4 ball = ringed_giant_globe(globe, dir, sun, clouds);
    // The eye opens to the night side as the sun goes behind, but midnight stays black.
    float sun_height = dot(globe.normal, sun), opened = square(sun_turn);
    vec3 night = mix(vec3(0.1, 0.16, 0.3), vec3(0.8, 0.95, 1.2), ease(-1.0, -0.25, sun_height));
    ball.rgb *= sun_intensity * mix(1.1, mix(1.5, 3.7, ease(0.0, 0.2, globe.facing)), opened) *
                mix(vec3(1.0), night, ease(0.05, -0.2, sun_height) * saturate(2.0 * opened));
    ball.rgb += giant_lightning(globe, thunder, vec2(-0.15, -0.3), clouds.y) * globe.cover *
                ease(0.0, -0.2, sun_height);
    float range = 0.0;
    vec4 rings = sheet(dir, range);
    return over_heavens(globe_with_rings(globe, ball, rings, range / planet.w), dir);
}
