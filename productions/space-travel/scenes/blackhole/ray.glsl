// A ray from the camera, as the plane through the hole that it stays in and its orbit there.
#pragma once
#include "kit/camera.glsl"
#include "orbits.glsl"

uniform float lensing;
uniform vec3 eye_bearing; // The unit vector from the hole to the camera.
uniform float eye_range;  // How far that is, in radii of the hole as `lensing` has it.

// After sweeping an angle, the ray lies toward `camera * cos + onward * sin`.
struct Ray {
    vec3 camera, onward;
    float first_crossing; // The angle at which it first meets the disc's plane. Then, every pi.
    float tilt;           // The cosine between its plane's axis and the disc's.
    Orbit orbit;
};

Ray ray_toward(vec3 dir) {
    vec3 camera = eye_bearing;
    vec3 onward = normalize(dir - camera * dot(dir, camera) + 1e-9);
    float side = camera.y < 0.0 ? -1.0 : 1.0;
    return Ray(camera, onward, atan(abs(camera.y) + 1e-6, -side * onward.y),
               cross(onward, camera).y, orbit_from(eye_range, length(dir + camera)));
}

// The unit vector from the hole to the ray, once it has swept `angle`.
vec3 ray_bearing(Ray ray, float angle) { return ray.camera * cos(angle) + ray.onward * sin(angle); }

// The angle from the hole at which the camera sees rays of this impact parameter.
float impact_angle(float impact) {
    float nearness = 1.0 / eye_range;
    return asin(min(impact * nearness * sqrt(1.0 - nearness), 1.0));
}

// Where matter on the camera's side of the hole appears to be. This solves Binet's equation between
// the two ends, with the pull held at a mean value.
vec3 lensed_position(vec3 point) {
    vec3 camera = eye_bearing;
    float radius = length(point), cosine = dot(point, camera) / radius;
    float here = 1.0 / eye_range, there = lensing / radius;
    float pull = 1.5 * square(mix(here, there, 0.55 - 0.35 * cosine));
    vec3 dir = (point / radius - camera * cosine) * here * sqrt(1.0 - here) -
               camera * (there - here * cosine - pull * (1.0 - cosine));
    return camera_eye + normalize(dir + 1e-9) * distance(point, camera_eye);
}
