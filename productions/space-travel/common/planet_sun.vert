// A square about the sun, and a strip on each side for the streak. Their colour is what of the sun
// gets past the planet's air and the ships.
#include "kit/quad.glsl"
#include "planet.glsl"

uniform mat3 planet_basis;
uniform vec3 sun_direction;
uniform vec2 sun_point; // In screen units.
uniform float presence; // Falls to 0 as the sun leaves the frame.
uniform sampler2D cover;

flat out vec4 sun_light; // And in a, how much of its disc is uncovered.

void main() {
    const int TAPS = 256;
    const float DISC = 0.04, GOLDEN_ANGLE = 2.39996;
    float open = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float radius = DISC * sqrt((float(i) + 0.5) / float(TAPS));
        vec2 tap = sun_point + rotate(vec2(radius, 0.0), GOLDEN_ANGLE * float(i));
        open += (1.0 - textureLod(cover, screen_uv(tap), 0.0).r) / float(TAPS);
    }
    // A sun near the limb is reddened, from farther above it than real air would reach.
    float altitude = (sun_direction * planet_basis).y - LIMB_RISE;
    vec3 through = exp(-vec3(0.5, 1.7, 3.0) * exp(-22.0 * max(altitude, 0.0)));
    sun_light = vec4(SUNLIGHT * through * presence * ease(-0.015, 0.005, altitude), open);

    const float STRIP = 0.05, LENGTH = 4.0; // The square reaches 1 from the sun.
    float side = float(quad_index()) - 1.0;
    vec2 strip = vec2(side * (1.0 + LENGTH), 0.0) + quad_corner() * vec2(LENGTH, STRIP);
    gl_Position = quad_position(sun_point + (side == 0.0 ? quad_corner() : strip));
}
