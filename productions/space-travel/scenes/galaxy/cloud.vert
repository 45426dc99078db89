// One cloud: a sprite that stands across the lane, and leans back to face an eye above it.
#include "cloud.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "music.glsl"

uniform sampler2D cloud_sites;
uniform float dust, gas;
uniform float relief;  // From 0, where the map alone shows the clouds, to 1.
uniform float sunrise; // How brightly the core lights the dust.

out vec2 uv;
flat out mat3 lights; // For each of the lights of cloud_shapes.frag.
flat out float cover, range;

const vec3 GOLD = vec3(1.0, 0.4, 0.12), AZURE = vec3(0.1, 0.3, 0.85), ROSE = vec3(1.0, 0.08, 0.2);

// The glow of the landmarks, on dust that stands near them.
vec3 landmark_light(vec3 place) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        Landmark mark = LANDMARKS[i];
        vec3 hue = mark.kind == NURSERY ? ROSE * gas : mark.kind == BLUE_GAS ? AZURE : vec3(0.0);
        light += hue * exp(-length_sq(place - mark.place) / square(mark.size));
    }
    return light;
}

void main() {
    int id = int(quad_index());
    ivec2 table = textureSize(cloud_sites, 0);
    vec4 site = texelFetch(cloud_sites, ivec2(id % table.x, id / table.x), 0);
    vec3 place = vec3(site.xy, cloud_along(float(id) / float(table.x * table.y)));
    vec3 centre = lane_point(place), pose = hash_unit3(uint(id), 41u);
    int kind = int(site.w);
    float matter = 2.0 * fract(site.w), size = site.z, radius = length(place.xz);

    // Banks and landmarks are not on the map, so they come into sight only from close by.
    range = distance(centre, camera_eye);
    bool tall = kind == BANK || size > MAPPED_SIZE, dusty = kind == BANK || kind == DUST;
    float passing = ease(0.014, dusty ? 0.036 : 0.062, camera_space(centre).z);
    float presence = tall ? ease(0.6, 0.3, range + 1.5 * camera_eye.y) * passing
                          : relief * ease(3.0 * size, 7.0 * size, range);
    matter = dusty ? saturate(matter * dust) : kind == NURSERY && tall ? matter * gas : matter;
    float amount = presence * matter;

    // Dust scatters forward, so its edges burn where the core is behind it.
    vec3 to_eye = (camera_eye - centre) / range;
    float behind = max(dot(to_eye, centre) / (length(centre) + 1e-4), 0.0);
    float core_light = sunrise * (0.06 + 1.3 * pow(behind, 7.0)) * 0.16 / (square(radius) + 0.12);
    vec3 young = 0.045 * AZURE * ease(-0.4, 0.5, radius) + 0.16 * landmark_light(place);
    lights = dusty ? mat3(GOLD * core_light, young, vec3(0.0)) * (tall ? 1.0 : 0.4)
                   : mat3(vec3(0.0), vec3(0.0), kind == NURSERY ? 1.7 * ROSE : 1.1 * AZURE);
    lights *= amount * (0.9 + 0.9 * swell_at(radius));
    cover = dusty ? amount * (tall ? 1.0 : 0.7) : 0.0;

    // Its lit side is turned toward the lane.
    vec2 corner = quad_corner(), mirror = vec2(place.x > 0.0 ? -1.0 : 1.0, 1.0);
    int shape = int(pose.x * float(SHAPES_ACROSS * SHAPES_ACROSS));
    uv = vec2(shape % SHAPES_ACROSS, shape / SHAPES_ACROSS) + 0.5 + 0.5 * corner * mirror;
    uv /= float(SHAPES_ACROSS);

    vec3 level = lane_point(vec3(1.0, 0.0, 0.0));
    vec3 up = normalize(cross(camera_eye - centre + lane_point(vec3(0.0, 0.0, 0.1)), level));
    // The disc's shear draws dust out along its orbit, which crosses the lane.
    vec2 extent = kind == BANK ? vec2(1.35, 0.58) : vec2(1.0, tall ? 0.8 : 0.5);
    float tilt = (kind == BANK ? 0.4 : 0.9) * (pose.z - 0.5);
    vec2 offset = rotate(corner * extent * size * SHAPE_REACH, tilt);
    gl_Position = camera_matrix * vec4(centre + level * offset.x + up * offset.y, 1.0);
    if (amount < 0.01) gl_Position = QUAD_HIDDEN;
}
