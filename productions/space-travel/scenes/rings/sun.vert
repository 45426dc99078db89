// The sun's glare, as one quad. What stands before the sun dims all of it at once, as in a lens.
#include "common/held_pulse.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "world.glsl"

uniform Notes kick = "kick"; // What the sun's glare swells to

uniform sampler2D ice_cover;

out vec2 local;
flat out vec3 light;

const float RADIUS = 1.1;     // In screen units.
const float SUN_WIDTH = 0.03; // In radians: wide, so that passing ringlets do not make it flash.

// The share of a disc round `centre` that no chunk hides. Its taps lie on a sunflower's spiral.
float clear_of_ice(vec2 centre) {
    const int TAPS = 48;
    const float GOLDEN_ANGLE = 2.39996, DISC = 0.11;
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 tap = rotate(vec2(DISC * sqrt(float(i) / float(TAPS)), 0.0), GOLDEN_ANGLE * float(i));
        hidden += textureLod(ice_cover, 0.5 + 0.5 * quad_position(centre + tap).xy, 0.0).r;
    }
    return 1.0 - hidden / float(TAPS);
}

void main() {
    vec3 view = sun * camera_basis;
    vec2 centre = view.xy * camera_focal / max(view.z, 0.1);
    float open = 1.0 - ringed_giant(planet_space(camera_eye), sun, sun, SUN_WIDTH).a;
    light = pow(vec3(max(open, 1e-6)), vec3(0.36, 0.44, 0.6)) * sun_intensity *
            (1.0 + 0.25 * held_pulse(kick, 5.0)) * ease(0.4, 0.6, view.z) * clear_of_ice(centre);
    local = quad_corner();
    gl_Position = light.r > 1e-3 ? quad_position(centre + RADIUS * local)
                                 : QUAD_HIDDEN;
}
