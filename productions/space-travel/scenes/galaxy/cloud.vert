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

struct Cloud {
    int kind;
    vec3 place, centre; // In the lane, and in the world.
    float size, matter;
    vec3 dice;
    bool tall;  // Banks and landmarks, which are not on the map.
    bool dusty; // It hides what is behind it. Gas only glows.
};

Cloud cloud_numbered(int id) {
    ivec2 table = textureSize(cloud_sites, 0);
    vec4 site = texelFetch(cloud_sites, ivec2(id % table.x, id / table.x), 0);
    vec3 place = vec3(site.xy, cloud_along(float(id) / float(table.x * table.y)));
    int kind = int(site.w);
    float size = site.z, matter = 2.0 * fract(site.w);
    return Cloud(kind, place, carried(lane_point(place)), size, matter, hash_unit3(uint(id), 41u),
                 kind == BANK || size > MAPPED_SIZE, kind == BANK || kind == DUST);
}

// Those that are on the map rise out of it, a few at a time. The rest come into sight only from
// close by, and are gone before they fill the frame, which is when they would be blurred and dear.
float presence(Cloud cloud) {
    vec2 fading = cloud.dusty          ? vec2(0.02, 0.04)
                  : cloud.matter < 0.5 ? vec2(0.06, 0.13)
                                       : vec2(0.028, 0.066);
    float passing = ease(fading.x, fading.y, camera_space(cloud.centre).z);
    float risen = ease(0.6 * cloud.dice.y, 0.6 * cloud.dice.y + 0.4, relief);
    return cloud.tall ? ease(0.6, 0.3, range + 1.5 * camera_eye.y) * passing
                      : risen * ease(3.0 * cloud.size, 7.0 * cloud.size, range);
}

// Its matter, as the scene's parameters scale it.
float thickness(Cloud cloud) {
    if (cloud.dusty) return saturate(cloud.matter * dust);
    return cloud.kind == NURSERY && cloud.tall ? cloud.matter * gas : cloud.matter;
}

// Dust scatters forward, so its edges burn where the core is behind it.
mat3 dust_lights(Cloud cloud, float radius) {
    vec3 to_eye = (camera_eye - cloud.centre) / range;
    float behind = max(dot(to_eye, cloud.centre) / (length(cloud.centre) + 1e-4), 0.0);
    float core_light = sunrise * (0.06 + 1.3 * pow(behind, 7.0)) * 0.16 / (square(radius) + 0.12);
    vec3 young = 0.045 * AZURE * ease(-0.4, 0.5, radius) + 0.16 * landmark_light(cloud.place);
    return mat3(GOLD * core_light, young, vec3(0.0)) * (cloud.tall ? 1.0 : 0.4);
}

mat3 gas_lights(Cloud cloud) {
    return mat3(vec3(0.0), vec3(0.0), cloud.kind == NURSERY ? 1.7 * ROSE : 1.1 * AZURE);
}

// One of the painted shapes, with its lit side turned toward the lane.
vec2 shape_uv(Cloud cloud) {
    vec2 mirror = vec2(cloud.place.x > 0.0 ? -1.0 : 1.0, 1.0);
    int shape = int(cloud.dice.x * float(SHAPES_ACROSS * SHAPES_ACROSS));
    vec2 cell = vec2(shape % SHAPES_ACROSS, shape / SHAPES_ACROSS);
    return (cell + 0.5 + 0.5 * quad_corner() * mirror) / float(SHAPES_ACROSS);
}

// The disc's shear draws dust out along its orbit, which crosses the lane.
vec2 proportions(Cloud cloud) {
    return cloud.kind == BANK ? vec2(1.35, 0.58) : cloud.tall ? vec2(1.3, 0.75) : vec2(1.0, 0.5);
}

vec3 sprite_corner(Cloud cloud) {
    vec3 across = lane_point(vec3(1.0, 0.0, 0.0));
    vec3 up = normalize(cross(camera_eye - cloud.centre + lane_point(vec3(0.0, 0.0, 0.1)), across));
    float tilt = (cloud.kind == BANK ? 0.4 : 0.9) * (cloud.dice.z - 0.5);
    vec2 offset = rotate(quad_corner() * proportions(cloud) * cloud.size * SHAPE_REACH, tilt);
    return cloud.centre + across * offset.x + up * offset.y;
}

// The mip level at which a texel of its shape fills a pixel.
float shape_level(Cloud cloud) {
    vec2 extent = proportions(cloud);
    float width = 2.0 * SHAPE_REACH * cloud.size * mix(extent.y, extent.x, 0.12);
    float pixel = camera_pixel_angle() * camera_space(cloud.centre).z;
    float share = pixel / (width * float(SHAPES_ACROSS) + 1e-6); // Of the sheet of shapes.
    return level_stepped(level_covering(cloud_shapes, share));
}

void main() {
    Cloud cloud = cloud_numbered(int(quad_index()));
    range = distance(cloud.centre, camera_eye);
    float amount = presence(cloud) * thickness(cloud), radius = length(cloud.place.xz);

    lights = cloud.dusty ? dust_lights(cloud, radius) : gas_lights(cloud);
    lights *= adaptation * amount * (0.9 + 0.9 * swell_at(radius));
    cover = cloud.dusty ? amount * (cloud.tall ? 1.0 : mix(0.38, 0.85, among_clouds())) : 0.0;
    uv = shape_uv(cloud);
    level = shape_level(cloud);

    vec3 point = sprite_corner(cloud);
    veil = adaptation * veil_before(point);
    bool shown = amount > 0.02 && (cloud.dusty || with_gas);
    gl_Position = shown ? camera_matrix * vec4(point, 1.0) : QUAD_HIDDEN;
}
