#include "clouds.glsl"

vec4 scene(vec2 pixel) { return clouds(camera_eye, camera_ray(pixel), pixel, 1.0); }
