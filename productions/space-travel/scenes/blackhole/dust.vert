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

void main() {
    vec3 dice = hash_unit3(quad_index(), 3u), shape = hash_unit3(quad_index(), 4u);
    float rank = float(quad_index()) / float(clouds);
    float radius = mix(1.25 * inner_radius, 0.92 * outer_radius, rank);
    float inward = inner_radius / radius, outward = radius / outer_radius;
    float lane = TAU * float(quad_index() % LANES) / float(LANES) + 3.5 * log(inward) + 0.2;
    float azimuth = lane + 1.5 * (dice.x - dice.z) + orbit_speed(inward) * since_skim();
    vec3 bearing = vec3(sin(azimuth), 0.0, cos(azimuth));

    float girth = radius * (0.012 + 0.034 * shape.x * shape.x * shape.x);
    float lift = 0.3 * girth + 0.055 * radius * square(dice.y * dice.y) * ease(1.0, 0.5, outward);
    vec3 centre = radius * bearing + vec3(0.0, clamp(4.0 * camera_eye.y, -1.0, 1.0) * lift, 0.0);
    vec3 view = normalize(centre - camera_eye);
    vec3 corner = centre + outline_corner(view, vec3(bearing.z, 0.0, -bearing.x),
                                          girth * (5.5 + 5.0 * shape.y), girth);

    float shift = frequency_shift(lensing / radius, cross(view, centre).y / lensing);
    float seen = disc_heat(inward) * shift;
    float power = seen * seen * seen * exp2(-1.5 * outward * outward);
    crown = disc * gas_glow(0.45 + 6.0 * power, seen * shift);
    foot = disc * gas_glow(0.015 + 0.22 * power, seen * shift);

    // Far ones are thin and few, or they would speckle the disc. Near ones part for the camera.
    float range = camera_space(centre).z;
    opacity = ease(-0.35, 0.15, dot(bearing, eye_bearing)) * min(disc, 1.0) *
              ease(0.3, 1.2, range) * mix(0.5 - 0.3 * outward, 1.0, ease(13.0, 5.0, range));
    opacity *= ease(0.0, 3.0, 9.5 + 22.0 * square(shape.x * shape.x) - range);
    // They boil away where the gas blazes at the camera, or they would chop its light.
    opacity *= 1.0 - ease(1.0, 1.2, shift + 0.3 * rush) * ease(13.0, 10.0, length(camera_eye));
    uv = cloud_uv(int(quad_index() / LANES), quad_corner());
    gl_Position = opacity > 0.0 ? camera_matrix * vec4(lensed_position(corner), 1.0) : QUAD_HIDDEN;
}
