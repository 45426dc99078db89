// A ship's lamps, as small glows. See `lamp` in shipyard.h.
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform vec3 ship_position;
uniform float ship_settled; // 0 while the ship is still stretched.

out vec2 corner;
flat out vec3 lamp_light;

void main() {
    int at = 2 * int(quad_index());
    vec4 place = buffer_fetch(at), look = buffer_fetch(at + 1);
    vec3 seen = camera_space(ship_position + place.xyz);
    float z = max(seen.z, 0.01);

    // Where pixels force a lamp wider it dims. Beacons dim by less than they should, to carry far.
    float true_radius = place.w * camera_focal / z;
    float radius = clamp(true_radius, max(1.5 * screen_pixel(), 0.003), 0.012 + screen_pixel());
    float spread = min(true_radius / radius, 1.0);
    float flash = look.w > 0.0 ? 0.25 + 4.0 * exp(-14.0 * fract(0.25 * beat - look.w)) : 1.0;
    lamp_light = look.rgb * 6.0 * flash * spread * ship_settled;
    lamp_light *= place.w > 0.1 ? sqrt(spread) * min(0.4 + 3.0 * spread, 1.0) : spread;

    // Brought toward the eye, so that the deck that it stands on does not cut it.
    corner = quad_corner();
    gl_Position = quad_position(seen.xy * camera_focal / z + corner * radius);
    gl_Position.z = 2.0 * camera_depth(z * 0.992 - 0.1) - 1.0;
    if (seen.z < 1.0) gl_Position = QUAD_HIDDEN;
}
