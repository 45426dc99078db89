// All of the frame but the depths of the shadow.
#include "common/fan.glsl"
#include "ray.glsl"

const float REACH = 1.7; // Radians beyond the shadow.

void main() {
    float shadow = impact_angle(CRITICAL_IMPACT);
    gl_Position = fan_position(fan_spoke(1.0), 0.95 * shadow, shadow + REACH);
}
