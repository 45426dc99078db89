// One quad round the sun, whose colour is what gets past the planet's air and the ships.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "planet.glsl"

uniform vec3 sun_direction, planet_sun;
uniform sampler2D occluders; // Depth.

out vec2 offset; // From the sun, in screen units.
flat out vec3 sun_light;

void main() {
    const int TAPS = 96;
    const float DISC = 0.03; // Screen units.
    vec3 seen = sun_direction * camera_basis;
    vec2 centre = seen.xy * camera_focal / seen.z;

    float open = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 tap = rotate(vec2(DISC * sqrt((float(i) + 0.5) / float(TAPS)), 0.0), 2.39996 * float(i));
        vec2 uv = 0.5 + 0.5 * (centre + tap) / vec2(frame_aspect(), 1.0);
        open += step(1.0, textureLod(occluders, uv, 0.0).r) / float(TAPS);
    }
    vec2 beyond = abs(centre) - vec2(frame_aspect(), 1.0);
    sun_light = SUNLIGHT * air_through(PLANET_AIR, ORBIT_EYE, planet_sun) * open *
                ease(0.5, 0.0, max(beyond.x, beyond.y));
    offset = quad_corner() * vec2(2.2, 1.0);
    gl_Position = open > 0.0 ? quad_position(centre + offset) : QUAD_HIDDEN;
}
