// A clump of stones, as a picture that faces the camera. It is lit as the sheet would be there,
// so that one passes into the other unseen.
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "world.glsl"

uniform sampler2D clump_atlas;
uniform int clump_tiles;
uniform float ice_range;

out vec2 uv;
flat out vec4 light;  // Of the stones on average, and how far they have faded in.
flat out vec2 to_sun; // In the picture's own axes.
flat out float level; // Of the atlas.

const float RADIUS = 2.2;

void main() {
    vec4 clump = buffer_fetch(int(quad_index()));
    float range = distance(clump.xyz, camera_eye);
    vec3 dir = (clump.xyz - camera_eye) / max(range, 1e-3);
    float angle = 200.0 * clump.w + 0.25 * (fract(77.0 * clump.w) - 0.5) * time;
    vec3 across = rotate(normalize(vec3(-dir.z, 0.0, dir.x) + 1e-6), dir, angle);
    vec3 upward = cross(across, dir);

    float fade = ease(ice_range - 5.0, 0.55 * ice_range, range) * ease(8.0, 14.0, range);
    RingMatter matter = ring_matter(length(planet_space(clump.xyz).xz), RADIUS / planet.w);
    fade *= ease(0.06, 0.4, matter.depth);
    // The nearest lean to the blue white of the meshes.
    vec3 frost = vec3(0.2, 0.23, 0.27) * (0.1 + ice_sunlight(clump.xyz));
    vec3 color = mix(frost, sheet_color(clump.xyz, camera_eye), ease(0.0, 50.0, range));
    light = vec4(color * sun_intensity, fade);
    to_sun = vec2(dot(sun, across), dot(sun, upward));

    float tiles = float(clump_tiles), tile = floor(clump.w * tiles * tiles);
    vec2 corner = quad_corner();
    uv = (vec2(mod(tile, tiles), floor(tile / tiles)) + 0.5 + 0.5 * corner) / tiles;
    float texel = 2.0 * RADIUS * tiles / float(textureSize(clump_atlas, 0).x);
    level = log2(max(range * camera_pixel_angle() / texel, 1.0));
    // A whole level is half the work of a blend of two, so the blend is kept short.
    level = floor(level) + ease(0.3, 0.55, fract(level));
    vec3 place = clump.xyz + RADIUS * (across * corner.x + upward * corner.y);
    gl_Position = fade > 0.0 ? camera_matrix * vec4(place, 1.0) : QUAD_HIDDEN;
}
