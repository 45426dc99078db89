// An octagon inside a ball's outline, where it hides all that is behind it.
#include "ball.glsl"

void main() {
    // Three quads side by side, with their corners on a circle.
    vec2 corner = quad_corner();
    float angle = TAU / 8.0 * (float(quad_index()) + 1.0 + 0.5 * corner.x);
    vec4 sphere = ball_sphere(gl_InstanceID, 0);
    float range = distance(sphere.xyz, camera_eye);
    gl_Position = ball_disc(sphere, vec2(-cos(angle), corner.y * sin(angle)),
                            -0.6 * range * lens_blur(range), float(BALLS + gl_InstanceID) - 0.5);
}
