// A quad that covers the moon.
#include "kit/quad.glsl"
#include "view.glsl"

const float MARGIN = 1.3;

void main() {
    vec3 place = moon_place();
    vec2 corner = place.xy + MARGIN * MOON_RADIUS * quad_corner();
    gl_Position = quad_position(disc.xy + corner / ((RANGE - place.z) * view_scale()));
}
