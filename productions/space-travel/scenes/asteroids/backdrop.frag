// The sky, behind the meshes.
#include "kit/camera.glsl"
#include "kit/layer.glsl"
#include "kit/sky.glsl"

vec3 scene(vec2 pixel) { return layer_over(pixel, sky(camera_ray(pixel), camera_focal)); }
