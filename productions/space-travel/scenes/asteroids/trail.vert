// The ion trails that the fighter's wing tips leave: a quad for each link of the two.
#include "common/fighter_shape.glsl"
#include "streak.glsl"

const int TRAIL_POINTS = 12; // As in asteroids.c.

uniform vec4 trail[2 * TRAIL_POINTS]; // The left one, then the right. Their strength is in w.

void main() {
    vec2 corner = quad_corner();
    int first = int(quad_index()) % 2 * TRAIL_POINTS;
    int at = int(quad_index()) / 2 + int(corner.x > 0.0);

    int newer = max(at - 1, 0), older = min(at + 1, TRAIL_POINTS - 1);
    vec3 tangent = trail[first + older].xyz - trail[first + newer].xyz;
    float age = float(at) / float(TRAIL_POINTS - 1);
    vec3 color = mix(vec3(0.7, 0.9, 1.0), FIGHTER_FLAME, ease(0.0, 0.5, age));
    vec4 point = trail[first + at];

    streak_emit(point.xyz, tangent, mix(0.012, 0.002, age), vec2(0.0, corner.y),
                color * 0.7 * point.w * square(1.0 - age) * ease(0.0, 0.1, age));
}
