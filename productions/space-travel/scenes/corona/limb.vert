// Covers the star's disc, or else the sky round it.
#include "common/fan.glsl"
#include "flare.glsl"
#include "limb.glsl"

uniform bool outside;

flat out mat3 flare_site;

const float SKY_REACH = 2.0; // Radians beyond the limb.

void main() {
    flare_site = flare_frame();
    // The second term makes up for the fan's straight edges.
    float margin = 2.0 * camera_pixel_angle() + square(PI / float(spokes));
    float inner = outside ? limb_angle() - FRINGE_DEPTH / limb_distance() - margin : 0.0;
    float outer = limb_angle() + (outside ? SKY_REACH : margin);
    gl_Position = fan_position(fan_spoke(1.0), inner, outer);
}
