// The rings as a traced sheet, which gives way to dust and chunks near the camera.
#pragma once
#include "kit/camera.glsl"
#include "world.glsl"

const vec2 HAND_OFF = vec2(7.0, 75.0); // The ranges over which the sheet fades in.

// How much sheet a ray within the rings has passed by `range`: the integral of the fade.
float sheet_passed(float range) {
    float fade = linearstep(HAND_OFF.x, HAND_OFF.y, range);
    return 0.5 * fade * fade * (HAND_OFF.y - HAND_OFF.x) + max(range - HAND_OFF.y, 0.0);
}

// The ranges between which a ray that is not level runs through the sheet.
vec2 sheet_span(vec3 dir) {
    return max((vec2(-0.5, 0.5) * thickness * sign(dir.y) - camera_eye.y) / dir.y, HAND_OFF.x);
}

// How many times its whole thickness that comes to.
float sheet_path(vec2 span) { return (sheet_passed(span.y) - sheet_passed(span.x)) / thickness; }

// How much of a point among the stones is hidden by the part of the sheet that lies before it.
float sheet_hides(vec3 point) {
    float range = distance(point, camera_eye);
    vec3 dir = (point - camera_eye) / range;
    dir.y = abs(dir.y) < 1e-4 ? 1e-4 : dir.y;
    vec2 span = min(sheet_span(dir), range);
    vec3 middle = planet_space(camera_eye + 0.5 * (span.x + span.y) * dir);
    RingMatter matter = ring_matter(length(middle.xz), (span.y - span.x + 1.0) / planet.w);
    return matter.share * (1.0 - exp(-matter.depth * sheet_path(span)));
}

// Multiplies the ice. From afar it shows spokes, where the planet's field lifts dust off the middle
// ring in dark radial smears. Close by it shows wakes, where stones gather at an angle to their
// orbits, until a `footprint` would hold a whole one. So one noise serves for both.
float patchiness(vec3 point, float footprint) {
    const float CHANGE_HEIGHT = 45.0;
    float radius = length(point.xz), height = abs(camera_eye.y) / CHANGE_HEIGHT;
    float around = point.x / max(radius, 1.0) - 0.012 * time;
    vec2 spoke = vec2(17.0 * around + 3.0 * radius, 2.5 * radius);
    vec2 wake = planet.w * vec2(0.5 * point.x, 1.6 * (radius - 2.0) + 0.25 * point.x);
    float noise = noise_value(height > 1.0 ? spoke : wake);
    return 1.0 + 0.9 * (noise - 0.5) * ease(0.7, 0.2, footprint) * ease(1.0, 0.5, height) -
           0.45 * ease(0.5, 0.95, noise) * ease(0.24, 0.05, abs(radius - 1.76)) *
               ease(1.0, 3.0, height);
}

// Skimmed, all the far rings lie within a pixel of the horizon. This lowers a ray there to meet
// them, and returns how much of its pixel they fill. It leaves no ray quite level.
float clear_horizon(inout vec3 dir) {
    bool outside = abs(camera_eye.y) > 0.5 * thickness;
    float edge = 1.5 * camera_pixel_angle();
    float side = camera_eye.y < 0.0 ? -1.0 : 1.0, dip = -side * dir.y;
    float rise = -side * (outside ? max(dip, edge) : dip);
    dir.y = rise < 0.0 ? min(rise, -1e-4) : max(rise, 1e-4);
    return outside ? ease(-0.5, 1.0, dip / edge) : 1.0;
}

// From well above, the arc on the sun's side is the brighter and the warmer.
vec3 sunward_gain(vec3 point) {
    float sunward = max(dot(point, sun) * inversesqrt(length_sq(point) + 1e-6), -0.45);
    return exp(ease(20.0, 400.0, camera_eye.y) *
               (sunward * vec3(1.25, 1.2, 1.05) - vec3(0.36, 0.28, 0.14)));
}

// The sheet, premultiplied, and the range at which it is seen.
vec4 sheet(vec3 dir, out float range) {
    float filled = clear_horizon(dir);
    vec2 span = sheet_span(dir);
    range = min(0.5 * (span.x + span.y), span.x + HAND_OFF.y);

    vec3 place = camera_eye + range * dir, point = planet_space(place);
    RingMatter matter = ring_matter_seen(point, dir, range * camera_pixel_angle() / planet.w);
    float footprint = range * camera_pixel_angle() / abs(dir.y);
    matter.albedo *= patchiness(point, footprint);

    vec2 heights = camera_eye.y + span * dir.y, sunk = vec2(sunk_at(heights.x), sunk_at(heights.y));
    vec4 light = ring_light(point, dir, sun, matter, sheet_path(span), sunk);
    // Close by, its light is handed over to the specks and the chunks.
    light.rgb *= mix(vec3(0.46, 0.37, 0.27), vec3(1.0), ease(15.0, 300.0, range));
    light.rgb *= sun_intensity * moon_shadow(place, min(0.7 * footprint, MOON.w));
    light.rgb *= sunward_gain(point);
    return filled * light;
}
