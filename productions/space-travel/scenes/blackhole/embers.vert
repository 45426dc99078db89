// Sparks in orbit over the disc, which tear past as the camera skims it.
#include "flow.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "ray.glsl"

uniform vec3 eye_velocity;

out vec3 local;
flat out vec3 light;

const float SECTOR = 1.3;   // Radians of orbit that they fill, on the camera's side.
const float SHUTTER = 0.03; // Seconds.
const float SIZE = 0.0022;

vec2 on_screen(vec3 seen) { return camera_focal * seen.xy / max(seen.z, 0.05); }

void main() {
    vec3 dice = hash_unit3(quad_index(), 5u), kind = hash_unit3(quad_index(), 6u);
    float radius = mix(inner_radius, 1.2 * outer_radius, dice.x);
    float speed = orbit_speed(inner_radius / radius) * (1.0 + kind.x);
    float lap = fract(dice.y + speed * time / SECTOR), azimuth = SECTOR * (lap - 0.65);
    vec3 point = radius * vec3(sin(azimuth), (0.06 + 0.04 * lap) * dice.z, cos(azimuth));
    vec3 velocity = speed * vec3(point.z, 0.0, -point.x) - eye_velocity;

    vec3 head = camera_space(lensed_position(point));
    vec3 tail = head - SHUTTER * velocity * camera_basis;
    float size = camera_focal * SIZE / max(head.z, 0.05), drawn = max(size, 1.6 * screen_pixel());
    float strength = ease(0.2, 0.6, min(head.z, tail.z)) * ease(5.0, 1.5, head.z) *
                     ease(0.5, 0.4, abs(lap - 0.5)) * ease(0.95, 0.87, progress);
    light = disc * strength * size / drawn * gas_glow(0.7 + 5.0 * kind.y * square(kind.y), 0.8);
    vec4 corner = quad_streak(on_screen(tail), on_screen(head), drawn, local);
    gl_Position = strength > 0.0 ? corner : QUAD_HIDDEN;
}
