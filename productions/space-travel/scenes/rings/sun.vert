// The sun's glare, as one quad. The globe and the rings dim all of it at once, as in a lens.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "world.glsl"

uniform Notes kick = "kick"; // What the sun's glare swells to

out vec2 local;
flat out vec3 light;

const float RADIUS = 1.1;     // In screen units.
const float SUN_WIDTH = 0.03; // In radians: wide, so that passing ringlets do not make it flash.

void main() {
    vec3 view = sun * camera_basis;
    float open = 1.0 - ringed_giant(planet_space(camera_eye), sun, sun, SUN_WIDTH).a;
    light = pow(vec3(max(open, 1e-6)), vec3(0.75, 0.9, 1.15)) * sun_intensity *
            (1.0 + 0.25 * note_pulse(kick, 5.0)) * ease(0.4, 0.6, view.z);
    local = quad_corner();
    gl_Position = light.r > 1e-3 ? quad_position(view.xy * camera_focal / view.z + RADIUS * local)
                                 : QUAD_HIDDEN;
}
