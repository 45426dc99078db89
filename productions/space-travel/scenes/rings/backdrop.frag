// All that is traced: the sky, the sun, the globe, and the rings as a sheet that gives way to
// stones near the camera.
#include "kit/camera.glsl"
#include "kit/sky.glsl"
#include "world.glsl"

uniform float sun_turn; // We orbit with the ice, so the sky turns too.
uniform Notes thunder = "snare"; // What lightning strikes to

const vec2 HAND_OFF = vec2(20.0, 130.0); // The ranges over which the sheet fades in.

// How much sheet a ray within the rings has passed by `range`: the integral of the fade.
float sheet_passed(float range) {
    float fade = linearstep(HAND_OFF.x, HAND_OFF.y, range);
    return 0.5 * fade * fade * (HAND_OFF.y - HAND_OFF.x) + max(range - HAND_OFF.y, 0.0);
}

// Stones gather in wakes, which trail at an angle to their orbits. About zero, and gone when a
// `footprint` of this width would hold a whole one.
float wakes(vec3 point, float footprint) {
    vec2 place = planet.w * vec2(point.x, length(point.xz) - 2.0);
    place = vec2(0.2 * place.x, place.y + 0.16 * place.x);
    return (noise_value(0.9 * place) - 0.5) * ease(1.1, 0.3, footprint) +
           (noise_value(vec2(9.0, 3.1) * place) - 0.5) * ease(0.4, 0.1, footprint);
}

// Dust that the planet's field lifts off the middle ring, in dark radial smears.
float spokes(vec3 point) {
    float radius = length(point.xz), angle = atan(point.x, point.z + 1e-9) - 0.012 * time;
    float smears = noise_value(vec2(17.0 * angle + 3.0 * radius, 2.5 * radius));
    return 1.0 - 0.45 * ease(0.5, 0.95, smears) * ease(0.24, 0.05, abs(radius - 1.76));
}

float moon_shadow(vec3 point) {
    vec3 offset = (point - MOON.xyz) / MOON.w;
    return mix(0.06, 1.0, ease(0.85, 1.1, length(offset + max(-dot(offset, sun), 0.0) * sun)));
}

// The sheet, premultiplied, and the range at which it is seen.
vec4 sheet(vec3 dir, out float range) {
    // Skimmed, all the far rings lie within a pixel of the horizon. A ray there is lowered to meet
    // them, and counts for as much of its pixel as they fill.
    float outside = ease(0.5, 0.7, abs(camera_eye.y) / thickness), edge = 1.5 * camera_pixel_angle();
    float side = camera_eye.y < 0.0 ? -1.0 : 1.0, dip = -side * dir.y;
    float filled = mix(1.0, ease(-0.5, 1.0, dip / edge), outside);
    float rise = -side * mix(dip, max(dip, edge), outside);
    rise = rise < 0.0 ? min(rise, -1e-4) : max(rise, 1e-4);
    dir.y = rise;
    vec2 faces = (vec2(-0.5, 0.5) * thickness * sign(rise) - camera_eye.y) / rise;
    vec2 span = max(faces, HAND_OFF.x);
    range = min(0.5 * (span.x + span.y), span.x + HAND_OFF.y);

    vec3 point = planet_space(camera_eye + range * dir);
    RingMatter matter = ring_matter_seen(point, dir, range * camera_pixel_angle() / planet.w);
    float crowding = exp(0.25 * wakes(point, range * camera_pixel_angle() / abs(rise)));
    matter.depth *= crowding;
    matter.albedo *= square(crowding) * spokes(point);
    float path = (sheet_passed(span.y) - sheet_passed(span.x)) / thickness;
    vec2 heights = camera_eye.y + span * rise;
    vec2 sunk = vec2(sunk_at(heights.x), sunk_at(heights.y));
    vec4 light = ring_light(point, dir, sun, matter, path, sunk);
    // Close by, its light is handed over to the specks and the chunks.
    light.rgb *= mix(0.4, 1.0, ease(30.0, 400.0, range)) * moon_shadow(camera_eye + range * dir);
    // From above, the arc on the sun's side is the brighter and the warmer.
    float sunward = dot(point, sun) * inversesqrt(length_sq(point) + 1e-6);
    light.rgb *= exp(ease(20.0, 400.0, camera_eye.y) * (sunward * vec3(1.1, 1.05, 0.9) - vec3(0.4, 0.33, 0.2)));
    return light * filled;
}

vec3 heavens(vec3 dir) {
    vec3 turned = dir;
    turned.xz = rotate(turned.xz, 0.35 * sun_turn + 2.55);
    turned.xy = rotate(turned.xy, 0.9);
    return sky(turned, camera_focal) * vec3(0.3, 0.44, 0.7);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    GlobeHit globe = globe_hit(planet_space(camera_eye), dir, camera_pixel_angle());
    vec4 ball = ringed_giant_globe(globe, dir, sun, 0.6 + 0.012 * time);
    // The eye opens to the night side as the sun goes behind.
    ball.rgb = ball.rgb * mix(0.95, 3.0, ease(0.15, 1.0, sun_turn));
    ball.rgb += giant_lightning(globe, thunder, vec2(-0.15, -0.3)) * globe.cover *
                ease(0.0, -0.2, dot(globe.normal, sun));
    float range = 0.0;
    vec4 rings = sheet(dir, range);
    vec4 giant = globe_with_rings(globe, ball, rings, range / planet.w);
    // Stars behind thin rings would read as specks of dirt, so they are dimmed twice.
    return giant.rgb * sun_intensity + square(1.0 - giant.a) * heavens(dir);
}
