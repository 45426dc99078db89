// A clump of glittering dust, sheared out along its orbit, as a picture that faces the camera.
#include "kit/buffer.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "world.glsl"

uniform sampler2D clump_atlas;
uniform int clump_tiles;
uniform float clump_flatness;
uniform float ice_range;

out vec2 uv;
flat out vec4 light_and_level; // The level is the atlas's.
flat out vec4 twinkle;         // How bright each of the atlas's channels is.

const float RADIUS = 5.0; // Along the orbit.

void main() {
    vec4 clump = buffer_fetch(int(quad_index()));
    float range = distance(clump.xyz, camera_eye);
    vec3 dir = (clump.xyz - camera_eye) / max(range, 1e-3);
    vec3 orbit = vec3(fract(77.0 * clump.w) < 0.5 ? -1.0 : 1.0, 0.0, 0.0);
    vec3 across = normalize(orbit - dir * dot(orbit, dir) + 1e-6);
    vec3 upward = cross(across, dir);

    float fade = ease(ice_range - 5.0, 0.4 * ice_range, range) * ease(12.0, 28.0, range) *
                 ice_crowding(clump.xyz, 2.0);
    fade = linearstep(0.08, 1.0, fade); // The faintest are not worth their pixels.
    vec3 light = vec3(0.15, 0.105, 0.06) + vec3(1.5, 1.05, 0.45) * dust_light(dir);
    twinkle = 1.0 + 0.85 * sin(3.0 * time + 90.0 * clump.w + TAU * vec4(0.0, 0.25, 0.5, 0.75));

    float tiles = float(clump_tiles), tile = floor(clump.w * tiles * tiles);
    vec2 corner = quad_corner() * vec2(1.0, clump_flatness);
    uv = (vec2(mod(tile, tiles), floor(tile / tiles)) + 0.5 + 0.5 * corner) / tiles;
    float texel = 2.0 * RADIUS * tiles / float(textureSize(clump_atlas, 0).x);
    float level = log2(max(range * camera_pixel_angle() / texel, 1.0));
    // A whole level is half the work of a blend of two, so the blend is kept short.
    level = floor(level) + ease(0.35, 0.5, fract(level));
    light_and_level = vec4(light * ice_sunlight(clump.xyz) * fade * sun_intensity, level);
    vec3 place = clump.xyz + RADIUS * (across * corner.x + upward * corner.y);
    gl_Position = fade > 0.0 ? camera_matrix * vec4(place, 1.0) : QUAD_HIDDEN;
}
