// Covers a line and its glow with a quad that tapers with distance. See include/orrery/lines.h.
#include "buffer.glsl"
#include "camera.glsl"
#include "line.glsl"
#include "quad.glsl"

out vec4 line_place; // In pixels: past the start, past the end, off the axis, and the radius.
flat out vec3 line_light;

// `end`, or where the line from it to `other` comes through the near plane.
vec3 clipped(vec3 end, vec3 other) {
    return mix(end, other, max(camera_clip.x - end.z, 0.0) / max(other.z - end.z, 1e-6));
}

void main() {
    int first = 3 * int(quad_index());
    vec4 start = buffer_fetch(first);
    vec3 a = camera_space(start.xyz), b = camera_space(buffer_fetch(first + 1).xyz);
    line_light = buffer_fetch(first + 2).rgb;
    line_place = vec4(0.0);
    gl_Position = QUAD_HIDDEN;
    if (max(a.z, b.z) <= camera_clip.x) return;

    vec3 tail = clipped(a, b), head = clipped(b, a);
    vec2 corner = quad_corner();
    float pixels = camera_focal / screen_pixel(), z = corner.x < 0.0 ? tail.z : head.z;
    vec2 from = pixels * tail.xy / tail.z, to = pixels * head.xy / head.z;
    float span = distance(from, to), radius = pixels * start.w / z;
    vec2 along = span > 1e-4 ? (to - from) / span : vec2(1.0, 0.0);

    vec2 local = corner * line_reach(radius) + vec2(corner.x < 0.0 ? 0.0 : span, 0.0);
    line_place = vec4(local.x, local.x - span, local.y, radius);
    vec2 point = from + along * local.x + vec2(-along.y, along.x) * local.y;
    gl_Position = quad_position(point * screen_pixel());
    gl_Position.z = 2.0 * camera_depth(z) - 1.0;
}
