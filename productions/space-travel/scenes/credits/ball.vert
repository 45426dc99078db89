// A quad that just covers a ball, or for the first half of the instances its image in the water.
// It hands on the neighbours, since a software renderer reads varyings far faster than a buffer.
#include "ball.glsl"

flat out vec4 own_sphere, own_tint;
flat out vec2 side_blur; // 1 for a ball or -1 for an image, and the width of its outline.
flat out vec4 other_spheres[NEIGHBOURS];
flat out uvec4 other_tints[NEIGHBOURS / 4];

void main() {
    int ball = gl_InstanceID % BALLS;
    own_sphere = ball_sphere(ball, 0);
    own_tint = ball_tint(ball, 0);
    for (int i = 0; i < NEIGHBOURS; i++) {
        other_spheres[i] = ball_sphere(ball, i + 1);
        other_tints[i / 4][i % 4] = tint_pack(ball_tint(ball, i + 1));
    }

    // The water is a little rough, so images blur with their depth in it.
    float side = gl_InstanceID < BALLS ? -1.0 : 1.0;
    vec4 sphere = own_sphere * vec4(1.0, side, 1.0, 1.0);
    float range = distance(sphere.xyz, camera_eye);
    side_blur = vec2(side, range * lens_blur(range) + 0.03 * max(-sphere.y, 0.0));
    gl_Position = ball_disc(sphere, quad_corner(), 0.5 * side_blur.y, float(gl_InstanceID));
}
