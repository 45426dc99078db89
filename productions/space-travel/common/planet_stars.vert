// The stars over the limb, a quad each: far fewer than there are pixels of sky.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "lib/stars.glsl"
#include "planet.glsl"

uniform mat3 star_basis; // As planet_basis, but still, and with z toward the middle of the shot.

out vec2 corner;
flat out vec3 lamp_light;

void main() {
    const float SPREAD = 3.0, FINEST = 0.0032; // Radians of bearing, and screen units.
    uint id = quad_index();
    float altitude = mix(0.04, 1.3, hash_unit(id, 0u));
    float rise = LIMB_RISE + altitude, level = sqrt(1.0 - rise * rise);
    vec2 bearing = rotate(vec2(0.0, level), SPREAD * (hash_unit(id, 1u) - 0.5));
    vec3 seen = star_basis * vec3(bearing.x, rise, bearing.y) * camera_basis;

    float brightness = 0.012 / pow(hash_unit(id, 2u) + 0.002, 0.85);
    float true_radius = FINEST * (1.0 + 0.5 * sqrt(brightness));
    float radius = max(true_radius, 2.0 * screen_pixel());
    lamp_light = star_tint(hash_unit(id, 3u)) * brightness * square(true_radius / radius) * 4.0 *
                 ease(0.04, 0.15, altitude);
    corner = quad_corner();
    gl_Position = quad_position(seen.xy * camera_focal / max(seen.z, 0.01) + corner * radius);
    gl_Position.z = 0.999999;
    if (seen.z < 0.1) gl_Position = QUAD_HIDDEN;
}
