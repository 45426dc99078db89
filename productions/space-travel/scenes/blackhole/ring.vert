// A narrow band round the shadow's edge, which holds the photon ring.
#include "fan.glsl"

const float RING_IMPACT = 2.68, RING_HALF_WIDTH = 0.085; // Schwarzschild radii.
const float MARGIN_PIXELS = 1.5;

void main() {
    float side = quad_corner().y;
    gl_Position = fan_position(fan_spoke(1.0), fan_angle(RING_IMPACT + RING_HALF_WIDTH * side) +
                                                   MARGIN_PIXELS * camera_pixel_angle() * side);
}
