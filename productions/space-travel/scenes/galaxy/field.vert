// What lies round the galaxy: a sparse field of stars, and far beyond them other galaxies.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"
#include "music.glsl"

out vec3 light;
out vec2 local;
flat out vec2 form; // The radius of its heart, as a share of the whole, and how spiked it is.

const uint GALAXY_EVERY = 14u, BEACON_EVERY = 131u;
const float PATTERN_SPEED = 0.006; // Radians a second at which the arms turn under the sky.

void main() {
    uint id = quad_index();
    vec3 look = hash_unit3(id, 3u), shape = hash_unit3(id, 4u);
    float y = 2.0 * hash_unit(id, 1u) - 1.0, azimuth = TAU * hash_unit(id, 2u);
    vec2 level = rotate(vec2(sqrt(1.0 - y * y), 0.0), azimuth + PATTERN_SPEED * time);
    // The stars are near enough to shift as the camera moves.
    float range = id % GALAXY_EVERY == 0u ? 1e3 : mix(3.0, 9.0, look.z);
    vec3 seen = normalize(camera_space(vec3(level.x, y, level.y) * range));

    vec2 wanted = vec2(0.0032);
    float peak = 0.045 / (look.x + 0.012), tilt = 0.35;
    form = vec2(1.0, 0.0);
    if (id % BEACON_EVERY == 0u) {
        wanted = vec2(0.035 + 0.1 * look.x * look.x * look.x);
        peak = (3.0 + 9.0 * look.x) * (1.0 + 2.5 * chimed(shape.x));
        float heart = max(0.003, 0.8 * screen_pixel());
        form = vec2(heart / wanted.x, 1.0);
        peak *= square(0.003 / heart);
    } else if (id % GALAXY_EVERY == 0u) {
        wanted = vec2(1.0, 0.22 + 0.6 * shape.x) * 0.005 / (shape.y + 0.14);
        peak = 0.15 + 0.4 * look.x;
        tilt = TAU * shape.z + atan(camera_basis[0].y, camera_basis[1].y);
        form = vec2(0.25, 0.0);
    }
    peak *= 1.0 - ease(0.05, -0.05, y) * ease(1.0, 0.4, camera_eye.y); // Lost in the disc below.
    vec2 size = max(wanted, 1.5 * screen_pixel());
    light = star_tint(look.y) * peak * wanted.x * wanted.y / (size.x * size.y);

    local = quad_corner();
    vec2 point = seen.xy * camera_focal / max(seen.z, 0.1) + rotate(local * size, tilt);
    gl_Position = seen.z > 0.3 ? quad_position(point) : QUAD_HIDDEN;
}
