// Clouds of dust that stand above the disc in spiral lanes. They are numbered outward, which on the
// near side is from back to front. The far side has none: its arch is too bent to hold them.
#include "clouds.glsl"
#include "flow.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "ray.glsl"

uniform int clouds;

out vec2 uv;
flat out vec3 crown, foot; // The light on them.
flat out float opacity;

const uint LANES = 4u;

// Of the outline of an ellipsoid that lies along `onward`, with half axes `reach` and `girth`.
vec3 outline_corner(vec3 view, vec3 onward, float reach, float girth) {
    vec3 level = normalize(vec3(-view.z, 0.0, view.x + 1e-9)), up = cross(level, view);
    vec2 axis = reach * vec2(dot(onward, level), dot(onward, up));
    float width = length(vec2(axis.x, 3.0 * girth));
    return mat2x3(level * width + up * axis.x * axis.y / width, up * girth) * quad_corner();
}

struct Cloud {
    vec3 bearing, centre; // From the hole.
    float radius;         // Of its orbit.
    float girth, reach;   // Its half axes: across the orbit, and along it.
    float bulk;           // From 0 to 1. Few are large.
};

// They stand on whichever side of the disc the camera is.
Cloud cloud_numbered(uint id) {
    vec3 dice = hash_unit3(id, 3u), shape = hash_unit3(id, 4u);
    float radius = mix(1.25 * inner_radius, 0.92 * outer_radius, float(id) / float(clouds));
    float inward = inner_radius / radius, outward = radius / outer_radius;
    float lane = TAU * float(id % LANES) / float(LANES) + 3.5 * log(inward) + 0.2;
    float azimuth = lane + 1.5 * (dice.x - dice.z) + orbit_speed(inward) * since_skim();
    vec3 bearing = vec3(sin(azimuth), 0.0, cos(azimuth));

    float girth = radius * (0.012 + 0.034 * shape.x * shape.x * shape.x);
    float lift = 0.3 * girth + 0.055 * radius * square(dice.y * dice.y) * ease(1.0, 0.5, outward);
    vec3 centre = radius * bearing + vec3(0.0, clamp(4.0 * camera_eye.y, -1.0, 1.0) * lift, 0.0);
    return Cloud(bearing, centre, radius, girth, girth * (5.5 + 5.0 * shape.y), shape.x);
}

// It glows as the gas under it does, with the same `shift` in frequency.
void light_cloud(Cloud cloud, float shift) {
    float seen = disc_heat(inner_radius / cloud.radius) * shift;
    float power = seen * seen * seen * exp2(-1.5 * square(cloud.radius / outer_radius));
    crown = disc * gas_glow(0.45 + 6.0 * power, seen * shift);
    foot = disc * gas_glow(0.015 + 0.22 * power, seen * shift);
}

float opacity_of(Cloud cloud, float shift) {
    float range = camera_space(cloud.centre).z;
    float near_side = ease(-0.35, 0.15, dot(cloud.bearing, eye_bearing));
    float parted = ease(0.3, 1.2, range); // For the camera.
    // Far ones are thin and few, or they would speckle the disc.
    float thinned = mix(0.5 - 0.3 * (cloud.radius / outer_radius), 1.0, ease(13.0, 5.0, range));
    float culled = ease(0.0, 3.0, 9.5 + 22.0 * square(square(cloud.bulk)) - range);
    // They boil away where the gas blazes at the camera, or they would chop its light.
    float boiled = ease(1.0, 1.2, shift + 0.3 * rush) * ease(13.0, 10.0, length(camera_eye));
    return near_side * min(disc, 1.0) * parted * thinned * culled * (1.0 - boiled);
}

void main() {
    Cloud cloud = cloud_numbered(quad_index());
    vec3 view = normalize(cloud.centre - camera_eye);
    float shift = frequency_shift(lensing / cloud.radius, cross(view, cloud.centre).y / lensing);
    light_cloud(cloud, shift);
    opacity = opacity_of(cloud, shift);
    uv = cloud_uv(int(quad_index() / LANES), quad_corner());

    vec3 onward = vec3(cloud.bearing.z, 0.0, -cloud.bearing.x);
    vec3 corner = cloud.centre + outline_corner(view, onward, cloud.reach, cloud.girth);
    gl_Position = opacity > 0.0 ? camera_matrix * vec4(lensed_position(corner), 1.0) : QUAD_HIDDEN;
}
