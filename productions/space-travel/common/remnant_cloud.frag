// A cloud, from the row that remnant_cloud_shapes.frag paints: flame at first, then soot laced with
// glowing threads. Premultiplied.
#include "star.glsl"

uniform sampler2D cloud_shapes;

in vec2 uv;
flat in vec3 thread_color, lit_color;
flat in vec4 flame;
flat in float opacity;

const vec3 KNOT_COLOR = vec3(1.3, 0.75, 0.6); // Where threads are densest.

void main() {
    vec4 cloud = texture(cloud_shapes, uv);
    float thickness = cloud.r - flame.z, cover = ease(0.0, 0.3, thickness);
    float heat = flame.x * (0.2 + 1.15 * cloud.a + 0.9 * cloud.b) * max(1.0 - flame.y * (thickness + 0.3 - cloud.b), 0.0);
    float relief = cloud.b * cloud.b * cloud.b;
    float threads = cloud.g * cloud.g * (1.0 - 0.85 * square(cover * opacity));
    vec3 light = cover * (flame.w * star_glow(heat) + 9.0 * lit_color * relief) +
                 thread_color * threads + dot(thread_color, vec3(1.3, 0.5, 0.2)) * threads * threads * KNOT_COLOR;
    frag_color = vec4(light, cover * opacity);
}
