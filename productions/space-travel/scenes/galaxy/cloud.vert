// One cloud: a sprite that faces the eye and lies level with the disc.
#include "cloud.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "music.glsl"

uniform sampler2D cloud_sites;
uniform float dust;
uniform float relief; // From 0, where the map alone shows the clouds, to 1.

out vec2 uv;
flat out vec3 cloud; // How much it has of each kind.
flat out float range;

void main() {
    int id = int(quad_index()), columns = textureSize(cloud_sites, 0).x;
    vec4 site = texelFetch(cloud_sites, ivec2(id % columns, id / columns), 0);
    vec3 dice = hash_unit3(uint(id), 40u), pose = hash_unit3(uint(id), 41u);

    int kind = int(site.z);
    float matter = site.w, radius = length(site.xy);
    float size = (0.012 + 0.028 * dice.x * dice.x) * (0.6 + 0.3 * matter) * (0.7 + radius);
    vec3 centre = vec3(site.x, 0.016 * dice.y * dice.y * dice.y - 0.001, site.y);
    range = distance(centre, camera_eye);
    float presence = relief * ease(1.2 * size, 3.0 * size, range);
    cloud = vec3(0.0);
    cloud[kind] = presence * (kind == DUST ? saturate(0.9 * matter * dust)
                                           : matter * (0.8 + 0.9 * swell_at(radius)));

    vec2 corner = quad_corner(), mirror = vec2(pose.x < 0.5 ? -1.0 : 1.0, 1.0);
    int shape = int(dice.z * float(SHAPES_ACROSS * SHAPES_ACROSS));
    uv = vec2(shape % SHAPES_ACROSS, shape / SHAPES_ACROSS) + 0.5 + 0.5 * corner * mirror;
    uv /= float(SHAPES_ACROSS);

    vec3 to_eye = (camera_eye - centre) / range;
    vec3 level = normalize(vec3(to_eye.z, 0.0, -to_eye.x + 1e-6)), up = cross(to_eye, level);
    vec2 offset = rotate(corner * vec2(1.0, 0.42) * size, 0.6 * (pose.z - 0.5));
    gl_Position = camera_matrix * vec4(centre + level * offset.x + up * offset.y, 1.0);
    if (cloud[kind] < 0.01) gl_Position = QUAD_HIDDEN;
}
