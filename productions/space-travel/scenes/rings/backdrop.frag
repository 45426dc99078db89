// All that is traced: the globe, the sheet of the rings and the sky.
#include "heavens.glsl"
#include "sheet.glsl"

uniform Notes thunder = "snare"; // What lightning strikes to

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    GlobeHit globe = globe_hit(planet_space(camera_eye), dir, camera_pixel_angle());
    vec4 ball = ringed_giant_globe(globe, dir, sun, 0.6 + 0.012 * time);
    // The eye opens to the night side as the sun goes behind.
    ball.rgb *= sun_intensity * mix(1.1, 3.7, square(sun_turn));
    ball.rgb += giant_lightning(globe, thunder, vec2(-0.15, -0.3)) * globe.cover *
                ease(0.0, -0.2, dot(globe.normal, sun));
    float range = 0.0;
    vec4 rings = sheet(dir, range);
    return over_heavens(globe_with_rings(globe, ball, rings, range / planet.w), dir);
}
