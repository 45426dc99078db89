// A narrow band round the shadow's edge, which holds the photon ring.
#include "common/fan.glsl"
#include "ray.glsl"

const float OUTER_IMPACT = 2.74; // Schwarzschild radii.
const float MARGIN_PIXELS = 1.5;

void main() {
    float margin = MARGIN_PIXELS * camera_pixel_angle();
    gl_Position = fan_position(fan_spoke(1.0), impact_angle(CRITICAL_IMPACT) - margin,
                               impact_angle(OUTER_IMPACT) + margin);
}
