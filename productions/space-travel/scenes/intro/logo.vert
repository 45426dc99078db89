// A quad in the plane of the logo's face, wide enough for its slant, its sway and its sides.
#include "kit/quad.glsl"
#include "logo.glsl"

void main() {
    vec2 extent = logo_extent(logo);
    vec2 margin = vec2(0.5 * LOGO_SLANT * extent.y + 1.5 + logo_wobble, 0.6 + logo_parted());
    gl_Position = logo_position(quad_corner() * (0.5 * extent + margin));
}
