// One of the giants that the bulge and the thick disc break up into as the camera comes down.
#include "cloud_cover.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"

uniform float brightness, core_glow, relief;

flat out vec3 light;
flat out float heart; // As in stars.vert.

const float BULGE_STARS = 18000.0; // As in galaxy.c. The brightest come first.
const float FINEST = 0.0021; // Screen units.
const vec3 BULGE = vec3(0.038, 0.015, 0.038); // Scale lengths.
const vec3 THICK_DISC = vec3(0.26, 0.024, 0.26);

void main() {
    uint id = uint(gl_VertexID);
    vec3 dice = hash_unit3(id, 7u), look = hash_unit3(id, 8u);
    bool outlying = id % 3u == 0u;
    float reach = (outlying ? 1.5 : 0.5) - log(dice.z * look.z + 1e-4);
    vec3 p = sphere_point(dice.xy) * (outlying ? THICK_DISC : BULGE) * reach;
    p.y = abs(p.y); // The disc hides the lower half.
    p.xz = rotate(p.xz, outlying ? 0.0 : -0.012 * time);
    vec4 clip = camera_matrix * vec4(p, 1.0);
    float range = distance(p, camera_eye);

    float veil = clouds_before(0.5 + 0.5 * clip.xy / max(clip.w, 1e-4), 2.0 * range);
    float rank = float(id) / BULGE_STARS, risen = relief * ease(0.0, 0.1, relief - rank);
    float flux = brightness * core_glow * risen * ease(0.02, 0.08, range) / pow(rank + 0.004, 0.7);
    flux *= 0.13 / (outlying ? 1.0 : range * range + 0.2);
    float size = max(FINEST, 1.45 * screen_pixel());
    vec3 tint = mix(vec3(1.0, 0.45, 0.16), vec3(1.0, 0.82, 0.6), look.x);
    tint = mix(tint, vec3(0.5, 0.68, 1.0), ease(0.25, 0.7, length(p)));
    light = tint * flux * exp(-2.0 * veil) * square(FINEST / size);
    heart = 1.0;
    gl_Position = light.r > 0.006 ? clip : QUAD_HIDDEN;
    gl_PointSize = 2.0 * size / screen_pixel();
}
