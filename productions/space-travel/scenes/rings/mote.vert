// Frost adrift round the camera, in a box that wraps. A few crystals flash at each bell.
#include "glint.glsl"
#include "world.glsl"

uniform Notes bell;

const float REACH = 12.0;

void main() {
    uint id = quad_index();
    vec3 dice = hash_unit3(id, 3u);
    vec2 across = fract(vec2(hash_unit(id, 0u), hash_unit(id, 1u)) - camera_eye.xz / (2.0 * REACH));
    vec3 place = vec3(0.0, thickness * (dice.x + dice.y - 1.0), 0.0);
    place.xz = camera_eye.xz + REACH * (2.0 * across - 1.0);
    float range = distance(place, camera_eye);
    float fade = ease(REACH, 0.6 * REACH, range) * ease(0.4, 1.2, range);

    float turning = square(0.5 + 0.5 * sin(TAU * dice.z + (2.0 + 5.0 * dice.x) * time));
    vec3 color = mix(vec3(0.5, 0.78, 1.2), vec3(1.1, 0.95, 0.8), dice.z) * ice_sunlight(place);
    bool chosen = hash_unit(id, uint(bell.count) + 4u) < 0.012;
    // The lens is focused far off, so the nearest are soft.
    glint_emit(place, color * sun_intensity * fade * (0.5 + 2.5 * turning * turning),
               0.02 / max(range * range, 1.0), chosen ? note_pulse(bell, 3.5) : 0.0);
}
