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

// The sheet, premultiplied, and the range at which it is seen.
vec4 sheet(vec3 dir, out float range) {
    float rise = dir.y < 0.0 ? min(dir.y, -1e-4) : max(dir.y, 1e-4);
    vec2 faces = (vec2(-0.5, 0.5) * thickness * sign(rise) - camera_eye.y) / rise;
    vec2 span = max(faces, HAND_OFF.x);
    range = min(0.5 * (span.x + span.y), span.x + HAND_OFF.y);

    vec3 point = planet_space(camera_eye + range * dir);
    RingMatter matter = ring_matter_seen(point, dir, range * camera_pixel_angle() / planet.w);
    float crowding = exp(0.25 * wakes(point, range * camera_pixel_angle() / abs(rise)));
    matter.depth *= crowding;
    matter.albedo *= square(crowding);
    float path = (sheet_passed(span.y) - sheet_passed(span.x)) / thickness;
    vec2 heights = camera_eye.y + span * rise;
    return ring_light(point, dir, sun, matter, path, vec2(sunk_at(heights.x), sunk_at(heights.y)));
}

vec3 heavens(vec3 dir) {
    vec3 turned = dir;
    turned.xz = rotate(turned.xz, 0.35 * sun_turn + 2.55);
    turned.xy = rotate(turned.xy, 0.9);
    return sky(turned, camera_focal) * vec3(0.42, 0.56, 0.8);
}

// A storm on the night side flickers at each note, and lights the clouds above it.
vec3 lightning(GlobeHit globe) {
    vec3 dice = hash_unit3(uint(thunder.count), 4u);
    vec3 storm = normalize(vec3(0.7 * dice.x - 0.45, -0.12 - 0.4 * dice.y, 1.0));
    vec3 offset = (globe.normal - storm) * vec3(1.0, 1.7, 1.0) / mix(0.006, 0.014, dice.z);
    float clouds = noise_fbm(130.0 * globe.normal.xy * vec2(1.0, 2.0), 3);
    float glow = clouds * clouds / square(1.0 + length_sq(offset) * (1.2 - clouds));
    return vec3(1.6, 2.6, 5.0) * glow * note_pulse(thunder, 7.0) * globe.cover *
           ease(0.0, -0.2, dot(storm, sun));
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    GlobeHit globe = globe_hit(planet_space(camera_eye), dir, camera_pixel_angle());
    vec4 ball = ringed_giant_globe(globe, dir, sun, 0.6 + 0.012 * time);
    // The eye opens to the night side as the sun goes behind.
    ball.rgb = ball.rgb * mix(1.0, 2.2, ease(0.25, 0.8, sun_turn)) + lightning(globe);
    float range = 0.0;
    vec4 rings = sheet(dir, range);
    rings.rgb *= ring_exposure(camera_eye.y);
    vec4 giant = globe_with_rings(globe, ball, rings, range / planet.w);
    // Stars behind thin rings would read as specks of dirt, so they are dimmed twice.
    return giant.rgb * sun_intensity + square(1.0 - giant.a) * heavens(dir);
}
