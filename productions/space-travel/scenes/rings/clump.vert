// A clump of stones, as a picture that faces the camera. It is lit as the sheet would be there,
// so that one passes into the other unseen.
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "world.glsl"

uniform int clump_tiles;
uniform float ice_range;

out vec2 uv;
flat out vec4 light;   // Of the stones on average, and how far they have faded in.
flat out vec3 to_sun;  // In the picture's own axes.
flat out float detail; // The level of the atlas.

const float RADIUS = 2.2;

void main() {
    vec4 clump = buffer_fetch(int(quad_index()));
    float range = distance(clump.xyz, camera_eye);
    vec3 dir = (clump.xyz - camera_eye) / max(range, 1e-3);
    float angle = 200.0 * clump.w + 0.25 * (fract(77.0 * clump.w) - 0.5) * time;
    vec3 across = rotate(normalize(cross(dir, camera_basis[1]) + 1e-6), dir, angle);
    vec3 upward = cross(across, dir);

    float fade = ease(ice_range - 5.0, 0.55 * ice_range, range) * ease(8.0, 14.0, range);
    // The nearest lean to the blue white of the meshes.
    vec3 frost = vec3(0.3, 0.34, 0.4) * (0.1 + ice_sunlight(clump.xyz));
    light = vec4(mix(frost, sheet_color(clump.xyz, dir), ease(0.0, 50.0, range)) * sun_intensity, fade);
    to_sun = sun * mat3(across, upward, -dir);

    float tiles = float(clump_tiles), tile = floor(clump.w * tiles * tiles);
    vec2 corner = quad_corner();
    uv = (vec2(mod(tile, tiles), floor(tile / tiles)) + 0.5 + 0.5 * corner) / tiles;
    detail = range * camera_pixel_angle() / (2.0 * RADIUS * tiles);
    vec3 place = clump.xyz + RADIUS * (across * corner.x + upward * corner.y);
    gl_Position = fade > 0.0 ? camera_matrix * vec4(place, 1.0) : QUAD_HIDDEN;
}
