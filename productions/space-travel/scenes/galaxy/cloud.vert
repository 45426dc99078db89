// One cloud: a sprite that stands across the lane, and leans back to face an eye above it.
#include "cloud.glsl"
#include "glow.glsl"
#include "kit/quad.glsl"
#include "orbit.glsl"

uniform sampler2D cloud_sites, cloud_shapes;
uniform float dust, gas;
uniform float relief;  // From 0, where the map alone shows the clouds, to 1.
uniform bool with_gas; // It hides nothing, so the picture of the cover can do without it.

out vec2 uv;
out vec3 veil;
flat out mat3 lights; // For each of the lights of cloud_shapes.frag.
flat out float cover, range, level;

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

// The soft light between the eye and a point on a cloud.
// Near clouds are kept darker than they should be. Those beyond the core are lost in it.
vec3 veil_before(vec3 point) {
    vec3 dir = normalize(point - camera_eye);
    OldStars swarms = old_stars_along(dir);
    vec3 old = old_light(swarms, range);
    vec3 near = (0.16 * old + young_haze(dir)) * min(1.4 * range, 1.0);
    // From above, the disc shows red through it, as it does through the lanes on the map.
    near += (old_light(swarms, 9.0) + 0.06) * vec3(0.2, 0.065, 0.04) *
            ease(0.02, 0.12, camera_eye.y) * ease(0.2, 0.7, range);
    float from_core = distance(dir, -normalize(camera_eye));
    return mix(near, old, 0.85 * ease(0.8, 1.5, range / length(camera_eye))) +
           0.12 * core_scatter(from_core) * min(5.0 * range, 1.0);
}

void main() {
    int id = int(quad_index());
    ivec2 table = textureSize(cloud_sites, 0);
    vec4 site = texelFetch(cloud_sites, ivec2(id % table.x, id / table.x), 0);
    vec3 place = vec3(site.xy, cloud_along(float(id) / float(table.x * table.y)));
    vec3 centre = carried(lane_point(place)), pose = hash_unit3(uint(id), 41u);
    int kind = int(site.w);
    float matter = 2.0 * fract(site.w), size = site.z, radius = length(place.xz);

    // Banks and landmarks are not on the map, so they come into sight only from close by.
    range = distance(centre, camera_eye);
    bool tall = kind == BANK || size > MAPPED_SIZE, dusty = kind == BANK || kind == DUST;
    // They are gone before they fill the frame, which is when they would be blurred and dear.
    vec2 fading = dusty ? vec2(0.02, 0.04) : matter < 0.5 ? vec2(0.06, 0.13) : vec2(0.028, 0.066);
    float passing = ease(fading.x, fading.y, camera_space(centre).z);
    float risen = ease(0.6 * pose.y, 0.6 * pose.y + 0.4, relief); // A few at a time.
    float presence = tall ? ease(0.6, 0.3, range + 1.5 * camera_eye.y) * passing
                          : risen * ease(3.0 * size, 7.0 * size, range);
    matter = dusty ? saturate(matter * dust) : kind == NURSERY && tall ? matter * gas : matter;
    float amount = presence * matter;

    // Dust scatters forward, so its edges burn where the core is behind it.
    vec3 to_eye = (camera_eye - centre) / range;
    float behind = max(dot(to_eye, centre) / (length(centre) + 1e-4), 0.0);
    float core_light = sunrise * (0.06 + 1.3 * pow(behind, 7.0)) * 0.16 / (square(radius) + 0.12);
    vec3 young = 0.045 * AZURE * ease(-0.4, 0.5, radius) + 0.16 * landmark_light(place);
    lights = dusty ? mat3(GOLD * core_light, young, vec3(0.0)) * (tall ? 1.0 : 0.4)
                   : mat3(vec3(0.0), vec3(0.0), kind == NURSERY ? 1.7 * ROSE : 1.1 * AZURE);
    lights *= adaptation * amount * (0.9 + 0.9 * swell_at(radius));
    cover = dusty ? amount * (tall ? 1.0 : mix(0.38, 0.85, among_clouds())) : 0.0;

    // Its lit side is turned toward the lane.
    vec2 corner = quad_corner(), mirror = vec2(place.x > 0.0 ? -1.0 : 1.0, 1.0);
    int shape = int(pose.x * float(SHAPES_ACROSS * SHAPES_ACROSS));
    uv = vec2(shape % SHAPES_ACROSS, shape / SHAPES_ACROSS) + 0.5 + 0.5 * corner * mirror;
    uv /= float(SHAPES_ACROSS);

    vec3 across = lane_point(vec3(1.0, 0.0, 0.0));
    vec3 up = normalize(cross(camera_eye - centre + lane_point(vec3(0.0, 0.0, 0.1)), across));
    // The disc's shear draws dust out along its orbit, which crosses the lane.
    vec2 extent = kind == BANK ? vec2(1.35, 0.58) : tall ? vec2(1.3, 0.75) : vec2(1.0, 0.5);
    float tilt = (kind == BANK ? 0.4 : 0.9) * (pose.z - 0.5);
    vec2 offset = rotate(corner * extent * size * SHAPE_REACH, tilt);
    vec3 point = centre + across * offset.x + up * offset.y;
    veil = adaptation * veil_before(point);

    float span = 2.0 * SHAPE_REACH * size * mix(extent.y, extent.x, 0.12) * float(SHAPES_ACROSS);
    float pixel = camera_pixel_angle() * camera_space(centre).z;
    level = level_stepped(level_covering(cloud_shapes, pixel / (span + 1e-6)));
    bool shown = amount > 0.02 && (dusty || with_gas);
    gl_Position = shown ? camera_matrix * vec4(point, 1.0) : QUAD_HIDDEN;
}
