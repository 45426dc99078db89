// Fat rays, at reduced size, find how far all the rays within them can go in safety.
#include "outline.glsl"

vec3 scene(vec2 pixel) {
    vec3 eye = ship_point(camera_eye), dir = ship_direction(camera_ray(pixel));
    return vec3(march(March(eye, dir, hull_span(eye, dir), camera_pixel_angle() / MARCH_SKIN, 64)));
}
