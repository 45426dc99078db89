// A quad that faces the camera, and holds the planet and its tail.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/maths.glsl"

uniform float trailing; // Like the camera, it falls behind the star's turning: see corona.c.

flat out vec3 planet_centre;
flat out float planet_radius;
out vec2 wind;

const float ORBIT = 1.17, RADIUS = 0.027;
const float TAIL_LENGTH = 7.0, HALF_WIDTH = 2.2; // In its radii.

void main() {
    // It climbs from the limb into the eye of the great prominence.
    float to_go = exp(-2.9 * progress), from_pole = 0.15 + 1.25 * to_go;
    planet_centre = ORBIT * normalize(vec3(0.55 * to_go - 0.045, cos(from_pole), sin(from_pole)));
    planet_centre = rotate(planet_centre, vec3(0.0, 1.0, 0.0), -trailing);
    planet_radius = RADIUS;

    vec3 toward = normalize(planet_centre - camera_eye);
    vec3 side = normalize(cross(toward, planet_centre) + 1e-6);
    wind = quad_corner() * vec2(HALF_WIDTH, quad_corner().y > 0.0 ? TAIL_LENGTH : HALF_WIDTH);
    vec3 point = planet_centre + RADIUS * (wind.x * side + wind.y * cross(side, toward));
    gl_Position = camera_matrix * vec4(point, 1.0);
}
