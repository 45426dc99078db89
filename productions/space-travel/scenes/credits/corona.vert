// A quad round the sun, which is the first ball in three of the figures.
#include "corona.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform vec4 sun; // Its centre and radius.

out vec2 from_sun; // In its radii.

void main() {
    from_sun = REACH * quad_corner();
    gl_Position = camera_matrix * vec4(sun.xyz + camera_basis * vec3(from_sun * sun.w, 0.0), 1.0);
    gl_Position.z = 0.99 * gl_Position.w; // Behind every ball.
}
