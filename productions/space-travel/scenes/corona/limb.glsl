// Where a ray passes the star's limb.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

const float FRINGE_DEPTH = 0.012; // How far the corona's pass reaches in over the disc.

struct Limb {
    vec3 foot;     // The point of the limb that the ray passes over.
    float bearing; // The angle round the limb to there, from the top.
    float height;  // Of the ray, which is negative on the disc.
    float pixel;   // A pixel's size there.
    float disc;    // How much of the pixel the star covers.
};

float limb_distance() { return sqrt(length_sq(camera_eye) - 1.0); }
float limb_angle() { return asin(1.0 / length(camera_eye)); }

Limb limb_under(vec3 dir) {
    vec3 toward_eye = normalize(camera_eye);
    vec3 sideways = normalize(dir - toward_eye * dot(dir, toward_eye) + 1e-7);
    vec3 east = normalize(vec3(toward_eye.z, 0.0, -toward_eye.x));
    float off_centre = acos(clamp(-dot(dir, toward_eye), -1.0, 1.0));
    float height = (off_centre - limb_angle()) * limb_distance();
    float pixel = camera_pixel_angle() * limb_distance();
    return Limb((toward_eye + sideways * limb_distance()) / length(camera_eye),
                atan(dot(sideways, east), dot(sideways, cross(toward_eye, east))), height, pixel,
                ease(pixel, -pixel, height));
}
