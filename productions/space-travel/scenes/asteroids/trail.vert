// The ion trails that the fighter's wing tips leave: a quad for each link of the two.
#include "common/fighter_shape.glsl"
#include "streak.glsl"

const int TRAIL_POINTS = 40; // As in asteroids.c.

uniform vec4 trail[2 * TRAIL_POINTS]; // The left one, then the right. Their strength is in w.

void main() {
    vec2 corner = quad_corner();
    int first = int(quad_index()) % 2 * TRAIL_POINTS;
    int at = int(quad_index()) / 2 + int(corner.x > 0.0);
    
    int newer = max(at - 1, 0), older = min(at + 1, TRAIL_POINTS - 1);
    vec3 tangent = trail[first + older].xyz - trail[first + newer].xyz;
    float age = float(at) / float(TRAIL_POINTS - 1);
    vec3 color = mix(vec3(0.7, 0.9, 1.0), FIGHTER_FLAME, ease(0.0, 0.18, age));
    vec4 point = trail[first + at];

    // From afar they are all that shows where the fighter is.
    float distance = distance(point.xyz, camera_eye);
    float radius = max(mix(0.006, 0.09, age), 0.0022 * distance);
    float strength = mix(0.6 * point.w, 2.5, ease(8.0, 45.0, distance));
    streak_emit(point.xyz, tangent, radius, vec2(0.0, corner.y),
                color * strength * square(1.0 - age) * ease(0.0, 0.06, age));
}
