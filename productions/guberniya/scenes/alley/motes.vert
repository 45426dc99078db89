// Dust that drifts through the shaft, and shows only where the sun strikes it.
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "sun.glsl"

out vec2 corner;
out vec3 light;

const float RADIUS = 0.004; // Metres.

void main() {
    vec3 dice = hash_unit3(quad_index(), 0u), phase = TAU * hash_unit3(quad_index(), 1u);
    vec3 point = down_shaft(gap.y * dice.x) + vec3(0.0, 7.0, 5.0) * (dice - 0.5) +
                 0.5 * sin(phase + 0.3 * time * dice.yzx);
    gl_Position = camera_matrix * vec4(point, 1.0);

    // One that is under a pixel wide is drawn larger and fainter.
    float size = RADIUS * camera_focal / max(gl_Position.w, 0.5);
    float drawn = max(size, max(1.6 * screen_pixel(), 0.003));
    corner = quad_corner();
    light =
        sun_color * sunlit_at(sun_view(point)) * square(size / drawn * (1.0 + sin(phase.x + time)));
    gl_Position.xy += quad_position(drawn * corner).xy * gl_Position.w;
}
