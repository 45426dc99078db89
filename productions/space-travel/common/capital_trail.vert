// A ribbon behind each skiff, turned to face the eye. See `skiff` in capital.h.
#include "capital_space.glsl"
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

out vec2 trail_point; // From 0 at the nozzle to 1 at the end, and from -1 to 1 across.
flat out vec3 trail_light;

void main() {
    const float LENGTH = 9.0, HALF_WIDTH = 0.1; // In lengths of the skiff.
    vec4 place = buffer_fetch(2 * int(quad_index())), way = buffer_fetch(2 * int(quad_index()) + 1);
    trail_point = quad_corner() * vec2(0.5, 1.0) + vec2(0.5, 0.0);
    vec3 point = place.xyz - way.xyz * place.w * (0.4 + LENGTH * trail_point.x);
    vec3 side = cross(place.xyz - camera_eye, way.xyz);

    // It is never so thin that it would crawl, and dims for being widened.
    float pixel = camera_pixel_angle() * distance(place.xyz, camera_eye);
    float width = max(HALF_WIDTH * place.w, 1.6 * pixel);
    trail_light = mix(DRIVE_BLUE, AMBER, way.w) * thrust() * HALF_WIDTH * place.w / width;
    point += side / max(length(side), 1e-6) * width * trail_point.y;
    gl_Position = camera_matrix * vec4(point, 1.0);
}
