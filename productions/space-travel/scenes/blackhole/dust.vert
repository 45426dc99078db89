// Clouds of dust that stand above the disc, drawn out along their orbits. Each is the outline of an
// ellipsoid. They are numbered outward, which on the near side is from back to front.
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

void main() {
    vec3 dice = hash_unit3(quad_index(), 3u), shape = hash_unit3(quad_index(), 4u);
    float radius = mix(1.25 * inner_radius, 0.92 * outer_radius, float(quad_index()) / float(clouds));
    float inward = inner_radius / radius;
    float lane = TAU * float(quad_index() % LANES) / float(LANES) + 3.5 * log(inward) + 0.2;
    float azimuth = lane + 1.5 * (dice.x - dice.z) + orbit_speed(inward) * (time - 0.8 * duration);
    vec3 outward = vec3(sin(azimuth), 0.0, cos(azimuth)), onward = vec3(outward.z, 0.0, -outward.x);
    float girth = radius * (0.012 + 0.034 * shape.x * shape.x * shape.x), reach = girth * (5.5 + 5.0 * shape.y);
    vec3 centre = radius * outward;
    centre.y = sign(camera_eye.y) * (0.3 * girth + 0.055 * radius * square(dice.y * dice.y) * ease(1.0, 0.5, radius / outer_radius));

    vec3 view = normalize(centre - camera_eye);
    vec3 level = normalize(vec3(-view.z, 0.0, view.x + 1e-9)), up = cross(level, view);
    vec2 axis = reach * vec2(dot(onward, level), dot(onward, up)), corner = quad_corner();
    float width = length(vec2(axis.x, 2.5 * girth));
    vec3 point = centre + (level * width + up * axis.x * axis.y / width) * corner.x +
                 up * girth * corner.y;

    float spin = cross(centre, -view).y / lensing;
    float shift = frequency_shift(lensing / radius, spin), seen = disc_heat(inward) * shift;
    opacity = ease(-0.35, 0.15, dot(outward, normalize(camera_eye))) * min(disc, 1.0) *
                    ease(0.3, 1.2, camera_space(centre).z) * mix(0.45, 1.0, ease(13.0, 5.0, camera_space(centre).z));
    float power = seen * seen * seen * exp2(-1.5 * square(radius / outer_radius));
    uv = cloud_uv(int(quad_index()), corner);
    crown = disc * gas_glow(0.45 + 6.0 * power, seen * shift);
    foot = disc * gas_glow(0.015 + 0.22 * power, seen * shift);
    gl_Position = opacity > 0.0 ? camera_matrix * vec4(lensed_position(point), 1.0) : QUAD_HIDDEN;
}
