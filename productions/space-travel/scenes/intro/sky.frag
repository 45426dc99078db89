// The night above the horizon.
#include "common/intro/night.glsl"
#include "kit/camera.glsl"

vec3 scene(vec2 pixel) {
    return night(camera_ray(pixel), camera_pixel_angle(), AFTERGLOW, 1.0, time, vec4(0.0));
}
