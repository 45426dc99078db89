// The first stars, a quad each, where the dusk is dark enough and the giant does not hide them.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "lib/maths.glsl"
#include "sky.glsl"

out vec2 corner;
out vec3 starlight;

const float FINEST = 0.0014; // Radians.

void main() {
    vec3 dice = hash_unit3(quad_index(), 7u), dir = sphere_point(vec2(dice.x, 0.6 + 0.4 * dice.y));
    vec4 air = textureLod(dusk_map, dusk_uv(dir), 0.0);
    float clear = air.a * ease(0.06, 0.015, air.r) * (1.0 - textureLod(giant_map, giant_uv(dir), 0.0).a);
    float radius = max(FINEST, 1.5 * camera_pixel_angle());
    corner = quad_corner();
    starlight = vec3(0.9, 0.9, 1.0) * clear * square(FINEST / radius) * 0.08 / (0.03 + dice.z);
    vec3 p = dir + camera_basis * vec3(corner * radius, 0.0);
    gl_Position = camera_matrix * vec4(camera_eye + 0.8 * camera_clip.y * p, 1.0);
}
