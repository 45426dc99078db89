// All that is traced: the sky, the sun, the globe, and the rings as a sheet that gives way to
// stones near the camera.
#include "kit/camera.glsl"
#include "kit/sky.glsl"
#include "world.glsl"

uniform float sun_turn; // We orbit with the ice, so the sky turns with the sun.

const vec2 HAND_OFF = vec2(20.0, 130.0); // The ranges over which the sheet fades in.

// How much sheet a ray within the rings has passed by `range`: the integral of the fade.
float sheet_passed(float range) {
    float fade = linearstep(HAND_OFF.x, HAND_OFF.y, range);
    return 0.5 * fade * fade * (HAND_OFF.y - HAND_OFF.x) + max(range - HAND_OFF.y, 0.0);
}

// The sheet, premultiplied, and the range at which it is seen.
vec4 sheet(vec3 dir, out float range) {
    float rise = dir.y < 0.0 ? min(dir.y, -1e-4) : max(dir.y, 1e-4);
    vec2 faces = (vec2(-0.5, 0.5) * thickness * sign(rise) - camera_eye.y) / rise;
    vec2 span = max(faces, HAND_OFF.x);
    range = min(0.5 * (span.x + span.y), span.x + HAND_OFF.y);

    vec3 point = planet_space(camera_eye + range * dir);
    vec4 matter = ring_matter_seen(point, dir, range * camera_pixel_angle() / planet.w);
    float path = (sheet_passed(span.y) - sheet_passed(span.x)) / thickness;
    vec2 heights = camera_eye.y + span * rise;
    return ring_light(point, dir, sun, matter, path, vec2(sunk_at(heights.x), sunk_at(heights.y)));
}

vec3 heavens(vec3 dir) {
    vec3 turned = dir;
    turned.xz = rotate(turned.xz, sun_turn + 2.2);
    turned.xy = rotate(turned.xy, 0.9);
    return sky(turned, camera_focal) * vec3(0.4, 0.48, 0.62);
}

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    GlobeHit globe = globe_hit(planet_space(camera_eye), dir, camera_pixel_angle());
    vec4 ball = ringed_giant_globe(globe, dir, sun, 0.6 + 0.012 * time);
    float range = 0.0;
    vec4 rings = sheet(dir, range);
    vec4 giant = globe_with_rings(globe, ball, rings, range / planet.w);
    return giant.rgb * sun_intensity + (1.0 - giant.a) * heavens(dir);
}
