// The white fog that is the sky, behind the layer.
#include "light.glsl"

vec3 scene(vec2 pixel) {
    return layer_over(pixel, fogged(vec3(0.0), camera_ray(pixel), 80.0));
}
