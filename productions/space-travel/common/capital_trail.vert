// A streak behind each skiff. See `skiff` in capital.h.
#include "capital_space.glsl"
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/maths.glsl"

out vec3 streak;
flat out vec3 trail_light;

void main() {
    const float LENGTH = 11.0, RADIUS = 0.055; // In lengths of the skiff.
    vec4 place = buffer_fetch(2 * int(quad_index())), way = buffer_fetch(2 * int(quad_index()) + 1);
    vec3 head = camera_space(place.xyz - 0.45 * place.w * way.xyz);
    vec3 astern = -LENGTH * place.w * way.xyz * camera_basis;
    bool behind = head.z < camera_clip.x;
    head.z = max(head.z, camera_clip.x);
    vec3 tail = head + astern / (1.0 + max(-astern.z, 0.0) / (0.6 * head.z)); // Short of the eye.

    // It is never so thin that it would crawl, and dims for being widened.
    float true_radius = RADIUS * place.w * camera_focal / head.z;
    float radius = max(true_radius, 1.6 * screen_pixel());
    trail_light = mix(DRIVE_BLUE, AMBER, way.w) * thrust() * true_radius / radius;
    trail_light *= ease(1.0, 3.0, head.z / camera_clip.x);

    gl_Position = quad_streak(tail.xy * camera_focal / tail.z, head.xy * camera_focal / head.z,
                              radius, streak);
    gl_Position.z = 2.0 * camera_depth(streak.x > 0.0 ? head.z : tail.z) - 1.0;
    if (behind) gl_Position = QUAD_HIDDEN;
}
