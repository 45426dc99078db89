// The balls, as credits.c writes them: each is followed by the neighbours that it mirrors.
#pragma once
#include "kit/buffer.glsl"
#include "kit/quad.glsl"
#include "lens.glsl"
#include "mirrored.glsl"

const int BALLS = 128, SLOTS = 1 + NEIGHBOURS;

// A centre and radius, and a tint and glow. `slot` 0 is the ball itself.
vec4 ball_sphere(int ball, int slot) { return buffer_fetch(2 * (ball * SLOTS + slot)); }
vec4 ball_tint(int ball, int slot) { return buffer_fetch(2 * (ball * SLOTS + slot) + 1); }

// gl_Position for a `corner` of a disc that faces the eye and covers a sphere, grown by `margin`.
// `rank` takes the place of depth: the balls are sorted, and the highest is in front.
vec4 ball_disc(vec4 sphere, vec2 corner, float margin, float rank) {
    float range = distance(sphere.xyz, camera_eye);
    vec3 ahead = (sphere.xyz - camera_eye) / range;
    vec3 right = normalize(cross(ahead, camera_basis[1])), up = cross(right, ahead);
    float swell = inversesqrt(max(1.0 - sphere.w * sphere.w / (range * range), 0.1));
    corner *= max(sphere.w + margin, 0.0) * swell;
    vec4 position = camera_matrix * vec4(sphere.xyz + corner.x * right + corner.y * up, 1.0);
    position.z = position.w * (0.9 - rank / float(4 * BALLS));
    return sphere.w > 1e-3 && dot(ahead, camera_basis[2]) > 0.3 ? position : QUAD_HIDDEN;
}
