// What lies far beyond the galaxy: a sparse field of stars, and among them other galaxies.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"

out vec3 light;
out vec2 local;

const uint GALAXY_EVERY = 12u;

void main() {
    uint id = quad_index();
    vec3 look = hash_unit3(id, 3u), shape = hash_unit3(id, 4u);
    float y = 2.0 * hash_unit(id, 1u) - 1.0;
    vec2 level = rotate(vec2(sqrt(1.0 - y * y), 0.0), TAU * hash_unit(id, 2u));
    vec3 seen = vec3(level.x, y, level.y) * camera_basis;

    bool galaxy = id % GALAXY_EVERY == 0u;
    float flux = galaxy ? 0.1 + 0.25 * look.x : 0.035 / (look.x + 0.006);
    vec2 wanted = galaxy ? vec2(1.0, 0.25 + 0.6 * shape.x) * 0.004 / (shape.y + 0.16)
                         : vec2(0.003 + 0.001 * sqrt(flux));
    vec2 size = max(wanted, 1.5 * screen_pixel());
    light = star_tint(galaxy ? 0.4 * look.y : look.y) * flux * wanted.x * wanted.y / (size.x * size.y);

    local = quad_corner();
    float tilt = TAU * shape.z + atan(camera_basis[0].y, camera_basis[1].y);
    vec2 point = seen.xy * camera_focal / max(seen.z, 0.1) + rotate(local * size, tilt);
    gl_Position = seen.z > 0.3 ? quad_position(point) : QUAD_HIDDEN;
}
