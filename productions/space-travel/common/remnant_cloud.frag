// A cloud, from the row that remnant_cloud_shapes.frag paints: flame at first, then soot laced with
// glowing threads. Premultiplied.
#include "lib/maths.glsl"
#include "remnant_colors.glsl"

uniform sampler2D cloud_shapes;
uniform float cloud_bias; // On the level of its mipmaps.

in vec2 uv;
flat in vec3 thread_color, lit_color, flame;
flat in float opacity, erosion;

const vec3 KNOT_COLOR = vec3(1.3, 0.75, 0.6); // Where threads are densest.

// It cools from blue-white, through gold, to the pink of hydrogen.
vec3 plasma_glow(float heat) {
    vec3 warm = mix(1.6 * HYDROGEN_PINK, SULPHUR_GOLD, ease(0.7, 1.3, heat));
    return 0.42 * heat * heat * heat * mix(warm, 0.7 * SHOCK_BLUE, ease(1.15, 1.9, heat));
}

void main() {
    vec4 cloud = texture(cloud_shapes, uv, cloud_bias);
    float thickness = cloud.r - erosion, cover = ease(0.0, 0.3, thickness), facing = cloud.b;
    float heat = flame.x * (0.2 + 1.15 * cloud.a + 0.9 * facing) *
                 max(1.0 - flame.y * (thickness + 0.3 - facing), 0.0);
    vec3 body = flame.z * plasma_glow(heat) + lit_color * facing * facing * facing;

    float threads = cloud.g * cloud.g * (1.0 - 0.85 * square(cover * opacity));
    vec3 knots = dot(thread_color, vec3(1.3, 0.5, 0.2)) * threads * KNOT_COLOR;
    frag_color = vec4(cover * body + threads * (thread_color + knots), cover * opacity);
}
