// The white fog that is the sky, and the sun in it, behind the layer.
#include "light.glsl"

vec3 scene(vec2 pixel) {
    vec3 dir = camera_ray(pixel);
    float off = distance(dir, sun_direction()) / 0.012;
    vec3 disc = sun_color * 60.0 / square(1.0 + off * off);
    return layer_over(pixel, fogged(vec3(0.0), dir, 80.0) + disc);
}
