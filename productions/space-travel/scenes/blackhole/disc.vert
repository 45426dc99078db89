// The part of the frame in which rays can meet the disc. Each spoke finds its length by bisection.
#include "common/fan.glsl"
#include "flow.glsl"
#include "ray.glsl"

const float WIDEST = 1.45; // Radians from the hole.
const float MARGIN_PIXELS = 3.0;

bool passes_within_rim(vec3 dir) {
    Ray ray = ray_toward(dir);
    float nearness = max(orbit_nearness(ray.orbit, ray.first_crossing),
                         orbit_nearness(ray.orbit, ray.first_crossing + PI));
    return nearness * outer_radius * (SMOKE_REACH + 0.05) > lensing;
}

void main() {
    vec2 spoke = fan_spoke(sqrt(abs(normalize(camera_eye).y) + 0.001));
    float inside = impact_angle(CRITICAL_IMPACT), outside = WIDEST;
    for (int i = 0; i < 10; i++) {
        float middle = 0.5 * (inside + outside);
        if (passes_within_rim(fan_direction(spoke, middle))) inside = middle;
        else outside = middle;
    }
    gl_Position = fan_position(spoke, 0.0, outside + MARGIN_PIXELS * camera_pixel_angle());
}
