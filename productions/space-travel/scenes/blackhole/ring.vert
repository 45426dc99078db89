// A narrow band round the shadow's edge, which holds the photon ring.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/maths.glsl"

uniform float lensing;
uniform int segments;

const float RING_IMPACT = 2.64, RING_HALF_WIDTH = 0.055; // Schwarzschild radii.
const float MARGIN_PIXELS = 1.2;

void main() {
    vec2 corner = quad_corner();
    float range = length(camera_eye) / lensing, impact = RING_IMPACT + RING_HALF_WIDTH * corner.y;
    float off_centre = asin(impact * sqrt(1.0 - 1.0 / range) / range) +
                       MARGIN_PIXELS * camera_pixel_angle() * corner.y;

    // The last segment ends on the very vertices that the first starts from.
    int spoke = (int(quad_index()) + int(corner.x > 0.0)) % segments;
    vec3 inward = -normalize(camera_eye), across = normalize(cross(inward, camera_basis[1]));
    vec3 outward = rotate(across, inward, TAU * float(spoke) / float(segments));
    vec3 dir = inward * cos(off_centre) + outward * sin(off_centre);
    gl_Position = camera_matrix * vec4(camera_eye + dir * length(camera_eye), 1.0);
}
