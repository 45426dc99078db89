// A quad that covers the aurora, once night has fallen on it.
#include "kit/quad.glsl"
#include "view.glsl"

flat out float night;

const vec2 MIDDLE = vec2(0.0, 0.98), REACH = vec2(0.7, 0.21); // In radii of the disc.

void main() {
    night = ease(-0.25, 0.05, passed);
    vec2 corner = disc.xy + disc.z * rotate(MIDDLE + REACH * quad_corner(), LEAN);
    gl_Position = night > 0.0 ? quad_position(corner) : QUAD_HIDDEN;
}
