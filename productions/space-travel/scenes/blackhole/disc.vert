// The part of the frame in which rays can meet the disc. Each spoke finds its length by bisection.
#include "common/fan.glsl"
#include "flow.glsl"
#include "lib/hash.glsl"
#include "ray.glsl"

uniform Notes snare;

flat out vec4 spot; // Its azimuth, the logarithm of its radius, its tail's length, its strength.
flat out vec3 softening; // Of the narrowing images, by glare, and by the fall's smear.

const float WIDEST = 1.45; // Radians from the hole.
const float MARGIN_PIXELS = 3.0;

bool passes_within_rim(vec3 dir) {
    Ray ray = ray_toward(dir);
    float nearness = max(orbit_nearness(ray.orbit, ray.first_crossing),
                         orbit_nearness(ray.orbit, ray.first_crossing + PI));
    return nearness * outer_radius * (SMOKE_REACH + 0.05) > lensing;
}

// The last snare's is behind the hole, where both arches show it, and on the dim side.
vec4 hot_spot() {
    vec3 dice = hash_unit3(uint(snare.count), 1u);
    float age = min(snare.since, 4.0), orbit = 0.25 + 0.25 * dice.y;
    float head = PI - 0.3 - 0.6 * dice.x + orbit_speed(exp(-orbit)) * age;
    return vec4(head, orbit, 0.12 + 0.3 * age, note_pulse(snare, 5.0));
}

void main() {
    spot = hot_spot();
    softening = vec3(0.18 * ease(10.0, 6.0, length(camera_eye)), 0.44 * ease(0.76, 0.88, progress),
                     0.04 * rush);
    vec2 spoke = fan_spoke(sqrt(abs(eye_bearing.y) + 0.001));
    float inside = impact_angle(CRITICAL_IMPACT), outside = WIDEST;
    for (int i = 0; i < 10; i++) {
        float middle = 0.5 * (inside + outside);
        if (passes_within_rim(fan_direction(spoke, middle))) inside = middle;
        else outside = middle;
    }
    gl_Position = fan_position(spoke, 0.0, outside + MARGIN_PIXELS * camera_pixel_angle());
}
