// A quad that faces the eye and just covers a ball.
#include "ball.glsl"
#include "kit/quad.glsl"

flat out int ball_index;

void main() {
    Ball ball = ball_fetch(gl_InstanceID, 0);
    vec3 centre = ball.centre * vec3(1.0, side, 1.0), ahead = normalize(centre - camera_eye);
    vec3 right = normalize(cross(ahead, camera_basis[1])), up = cross(right, ahead);
    float pixel = distance(centre, camera_eye) * camera_pixel_angle();
    vec2 corner = quad_corner() * (1.01 * ball.radius + pixel + ball_blur(ball));
    vec4 position = camera_matrix * vec4(centre + corner.x * right + corner.y * up, 1.0);
    gl_Position = ball.radius > 1e-3 ? position : QUAD_HIDDEN;
    ball_index = gl_InstanceID;
}
