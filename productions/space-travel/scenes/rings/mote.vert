// Frost adrift round the camera, in nested boxes that wrap. It gathers in the ringlets, and a few
// crystals flash at each bell.
#include "glint.glsl"
#include "world.glsl"

uniform Notes bell;

const uint BOXES = 4u;
const float SMALLEST_REACH = 7.0, GROWTH = 3.6;

void main() {
    uint id = quad_index();
    float reach = SMALLEST_REACH * pow(GROWTH, float(id % BOXES));
    vec3 dice = hash_unit3(id, 3u);
    // A box lies ahead of the camera, so that most of it is in view.
    vec2 middle = camera_eye.xz + 0.9 * reach * camera_basis[2].xz;
    vec2 home = vec2(hash_unit(id, 0u), hash_unit(id, 1u));
    vec2 across = 2.0 * fract(home - 0.5 * middle / reach) - 1.0;
    vec3 place = vec3(middle + reach * across, thickness * (dice.x + dice.y - 1.0)).xzy;
    vec3 offset = place - camera_eye;
    float range = length(offset);
    float fade = ease(1.0, 0.7, max(abs(across.x), abs(across.y))) * ease(0.4, 1.2, range) *
                 ease(2.2 * reach, 1.2 * reach, range) * ice_crowding(place, 1.0);

    float turning = square(0.5 + 0.5 * sin(TAU * dice.z + (2.0 + 5.0 * dice.x) * time));
    float warmth = max(dice.z, ease(30.0, 200.0, range));
    vec3 color = mix(vec3(0.5, 0.78, 1.2), vec3(1.1, 0.82, 0.52), warmth) * ice_sunlight(place) *
                 (0.8 + 2.0 * dust_light(offset / max(range, 1e-3)).g);
    bool chosen = hash_unit(id, uint(bell.count) + 4u) < 0.006;
    // The lens is focused far off, so the nearest are soft.
    glint_emit(place, color * sun_intensity * fade * (0.3 + 2.5 * turning * turning * dice.y),
               0.05 / max(range * range, 1.0), chosen ? note_pulse(bell, 3.5) : 0.0);
}
