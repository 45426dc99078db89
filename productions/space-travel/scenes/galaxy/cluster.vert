// One of the young stars that light a landmark. Most are specks, and a few have spikes.
#include "cloud.glsl"
#include "cloud_cover.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"
#include "music.glsl"
#include "orbit.glsl"

uniform float brightness;

out vec3 light;
out vec2 local;
flat out vec2 form; // As in field.vert.

const float FINEST = 0.0016; // Screen units.

void main() {
    uint id = quad_index();
    Landmark mark = LANDMARKS[id % uint(LANDMARK_COUNT - 1)]; // The last is dark.
    vec3 dice = hash_unit3(id, 1u), look = hash_unit3(id, 2u);
    vec3 offset = sphere_point(dice.xy) * (0.04 + 0.4 * dice.z + 0.7 * pow(dice.z, 4.0));
    offset.y *= 0.55;
    vec3 seen = camera_space(carried(lane_point(mark.place)) + lane_point(mark.size * offset));
    vec2 point = seen.xy * camera_focal / max(seen.z, 1e-3);
    float range = length(seen);

    float veil = clouds_before(0.5 + 0.5 * quad_position(point).xy, range);
    float flux = brightness * 0.006 / pow(look.x + 0.003, 1.25) / (range * range + 0.006) *
                 ease(0.7, 0.3, range + camera_eye.y) * ease(0.002, 0.012, seen.z) *
                 (1.0 + 1.5 * chimed(look.z)) * exp(-veil);
    float heart = max(FINEST, 0.75 * screen_pixel());
    float size = max(0.007 * sqrt(flux), 2.5 * heart);
    light = star_tint(0.65 + 0.35 * look.y) * flux * square(FINEST / heart);
    form = vec2(heart / size, ease(0.3, 2.0, flux));
    local = quad_corner();
    gl_Position = flux > 0.01 ? quad_position(point + rotate(local * size, 0.35)) : QUAD_HIDDEN;
}
