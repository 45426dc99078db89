// Follows each ray round the hole: through the disc up to three times, past a jet, out to the sky.
#pragma once
#include "disc.glsl"
#include "kit/camera.glsl"
#include "kit/sky.glsl"
#include "orbits.glsl"

uniform float jets, stars;

const int CROSSINGS = 3;

// The plane that a ray stays in. After sweeping an angle it lies toward
// `camera * cos + onward * sin`.
struct Plane {
    vec3 camera, onward;
    float first_crossing; // The angle at which it first meets the disc's plane. Then, every pi.
    float tilt;           // The cosine between its axis and the disc's.
};

float pixel_change(float value) { return length(vec2(dFdx(value), dFdy(value))); }

// A beam along each pole, judged where the ray passes nearest to the axis: a thin spine in a
// sheath of twisting threads. It lights at mid-flight, and its head races outward.
vec3 jet_light(Plane plane, Orbit orbit) {
    float angle = plane.first_crossing + (plane.first_crossing > 0.5 * PI ? -0.5 : 0.5) * PI;
    float radius = lensing / orbit_nearness(orbit, angle);
    float across = plane.tilt * radius / (0.06 + 0.05 * radius), spread = 1.0 + across * across;
    vec2 flow = vec2(0.018 * radius - 0.16 * time, 0.07 * across + 0.012 * radius);
    vec4 gas = textureLod(gas_map, flow, 1.0);

    vec3 spine = vec3(0.7, 1.0, 1.8) * (0.3 + 1.4 * gas.r) / (1.0 + 90.0 * across * across);
    vec3 sheath = vec3(0.12, 0.3, 1.0) * (0.1 + 2.2 * gas.g * gas.r) / (spread * spread);
    float head = 60.0 * max(progress - 0.47, 0.0);
    float strength = jets * ease(head, 0.5 * head - 1.0, radius) * (1.0 + held_pulse(snare, 4.0));
    return (spine + sheath) * strength * ease(1.8, 5.0, radius) * ease(0.5, 0.1, abs(plane.tilt)) /
           (1.0 + 0.025 * radius * radius);
}

// The galaxy's band lies behind the hole, which draws it out into a ring. It is graded cold, to set
// off the disc.
vec3 background(vec3 heading) {
    vec3 dir = vec3(rotate(heading.xy, -0.75), -heading.z);
    vec4 band = sky_band(dir);
    // The lens magnifies the band past its own detail, so the gas map lends it more.
    vec4 lace = texture(gas_map, dir.xy * 1.6 / (1.0 + abs(dir.z)));
    float level = band.g * exp2(4.5 * (lace.r - 0.5) + 2.2 * lace.g - 2.0);
    vec3 glow = level * mix(vec3(0.13, 0.2, 0.75), vec3(0.3, 0.65, 1.2), saturate(14.0 * level));
    return (glow + sky_stars(dir, camera_focal, band.a) * vec3(0.9, 1.1, 1.5)) * stars;
}

// The `rays` lie side by side across the ring, under a tent two pixels wide.
vec3 lensed_light(vec2 pixel, int rays) {
    vec3 dir = camera_ray(pixel), camera = normalize(camera_eye);
    vec3 onward = normalize(dir - camera * dot(dir, camera) + 1e-9);
    float side = camera.y < 0.0 ? -1.0 : 1.0;
    Plane plane = Plane(camera, onward, atan(abs(camera.y) + 1e-6, -side * onward.y),
                        cross(onward, camera).y);
    Orbit orbit = orbit_from(length(camera_eye) / lensing, length(dir + camera));

    vec3 node = camera * cos(plane.first_crossing) + onward * sin(plane.first_crossing);
    float azimuth = atan(node.x, node.z + 1e-9);
    float azimuth_blur = sqrt(length_sq(dFdx(node)) + length_sq(dFdy(node)));
    float first_nearness = orbit_nearness(orbit, plane.first_crossing);
    float first_blur = pixel_change(first_nearness) / first_nearness;
    float impact_step = pixel_change(orbit.impact);

    vec4 front = vec4(0.0);  // The first crossing, which all of a pixel's rays share.
    vec4 beyond = vec4(0.0); // The light behind that, and how much of the sky gets through it.
    float escaped = 0.0;
    for (int ray = 0; ray < rays; ray++) {
        float offset = (float(ray) + 0.5) / float(rays) - 0.5;
        Orbit path = orbit;
        if (rays > 1) path = orbit_with(orbit.impact + 2.0 * offset * impact_step, orbit.start);
        // A ray that escapes is beyond the disc's rim for at least this last part of its sweep.
        float clear = path.escapes * path.impact * lensing / (1.2 * outer_radius);
        float last = path.end - path.start - clear;

        vec4 light = vec4(0.0);
        for (int crossing = min(ray, 1); crossing < CROSSINGS; crossing++) {
            // Near the photon sphere, neighbouring rays part by a factor of e in each radian.
            float angle = plane.first_crossing + PI * float(crossing);
            float parting = impact_step * (0.2 + exp(angle - 5.3));
            float nearness = crossing == 0 ? first_nearness : orbit_nearness(path, angle);
            vec2 blur = vec2(azimuth_blur, crossing == 0 ? first_blur : parting / nearness);
            vec4 gas = disc_light(nearness, azimuth + PI * float(crossing),
                                  orbit.impact * plane.tilt, blur) * float(angle < last);
            // An image that is thinner than the gap between rays would show as beads.
            if (crossing == 0) front = gas;
            else light += gas * (1.0 - light.a) * ease(0.7, 0.3, blur.y / float(rays));
            if (angle + PI >= last || max(front.a, light.a) >= 1.0) break;
        }
        float weight = (rays == 1 ? 1.0 : 2.0 - 4.0 * abs(offset)) / float(rays);
        beyond += weight * vec4(light.rgb, (1.0 - light.a) * path.escapes);
        escaped += weight * path.escapes;
    }

    float swept = orbit.end - orbit.start;
    vec3 heading = camera * cos(swept) + onward * sin(swept);
    vec3 glow = jet_light(plane, orbit) + disc_haze(orbit.impact * lensing, plane.tilt) * escaped;
    float hidden = front.a * ease(2.2, 0.9, plane.first_crossing); // By the disc's near side.
    return front.rgb + (1.0 - front.a) * (beyond.rgb + beyond.a * background(heading)) +
           glow * (1.0 - hidden);
}
