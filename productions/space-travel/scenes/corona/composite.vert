// Covers the frame, and works out once what all of its pixels share.
#include "kit/quad.glsl"

flat out vec3 planet_centre;
flat out vec3 arrival_glare;

const float PLANET_ORBIT = 1.17;

void main() {
    // The planet climbs from the limb into the eye of the great prominence.
    float to_go = exp(-2.9 * progress), from_pole = 0.15 + 1.25 * to_go;
    float aside = 0.55 * to_go - 0.045;
    planet_centre = PLANET_ORBIT * normalize(vec3(aside, cos(from_pole), sin(from_pole)));

    // The eye takes a moment to recover from hyperspace.
    arrival_glare = vec3(9.0, 1.6, 0.05) * exp(-min(4.5 * beat, 40.0));
    gl_Position = vec4(quad_corner(), 0.0, 1.0);
}
