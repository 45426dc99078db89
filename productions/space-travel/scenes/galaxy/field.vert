// What lies round the galaxy: a sparse field of stars, and far beyond them other galaxies.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/stars.glsl"
#include "music.glsl"

out vec3 light;
out vec2 local;
flat out vec2 form; // The radius of its heart, as a share of the whole, and how spiked it is.

const uint GALAXY_EVERY = 14u, BEACON_EVERY = 131u;
const float PATTERN_SPEED = 0.006; // Radians a second at which the arms turn under the sky.

struct Sprite {
    vec2 size; // Half of it, in screen units.
    float peak, tilt;
    vec2 form;
};

const float SPIKE_TILT = 0.35;

// `rank` is random, from 0 to 1.
Sprite plain_star(float rank) {
    return Sprite(vec2(0.0032), 0.045 / (rank + 0.012), SPIKE_TILT, vec2(1.0, 0.0));
}

// A bright star with spikes, which flares to the music.
Sprite beacon(float rank, vec3 dice) {
    const float HEART = 0.003;
    float size = 0.035 + 0.1 * rank * rank * rank, heart = max(HEART, 0.8 * screen_pixel());
    float peak = (3.0 + 9.0 * rank) * (1.0 + 2.5 * chimed(dice.x)) * square(HEART / heart);
    return Sprite(vec2(size), peak, SPIKE_TILT, vec2(heart / size, 1.0));
}

// An oval, which keeps its place in the sky as the camera rolls.
Sprite far_galaxy(float rank, vec3 dice) {
    vec2 size = vec2(1.0, 0.22 + 0.6 * dice.x) * 0.005 / (dice.y + 0.14);
    float roll = atan(camera_basis[0].y, camera_basis[1].y);
    return Sprite(size, 0.15 + 0.4 * rank, TAU * dice.z + roll, vec2(0.25, 0.0));
}

vec3 bearing_of(uint id) {
    return sphere_point(vec2(hash_unit(id, 2u) + PATTERN_SPEED * time / TAU, hash_unit(id, 1u)));
}

void main() {
    uint id = quad_index();
    vec3 look = hash_unit3(id, 3u), shape = hash_unit3(id, 4u), bearing = bearing_of(id);
    bool is_galaxy = id % GALAXY_EVERY == 0u;
    Sprite sprite = plain_star(look.x);
    if (id % BEACON_EVERY == 0u) sprite = beacon(look.x, shape);
    else if (is_galaxy) sprite = far_galaxy(look.x, shape);

    // Where the pixels force it wider, it dims to give the same light.
    vec2 size = max(sprite.size, 1.5 * screen_pixel());
    float lost = ease(0.05, -0.05, bearing.y) * ease(1.0, 0.4, camera_eye.y); // In the disc below.
    float peak = sprite.peak * (1.0 - lost) * sprite.size.x * sprite.size.y / (size.x * size.y);
    light = star_tint(look.y) * peak;
    form = sprite.form;
    local = quad_corner();

    // The stars are near enough to shift as the camera moves.
    vec3 seen = normalize(camera_space(bearing * (is_galaxy ? 1e3 : mix(3.0, 9.0, look.z))));
    vec2 point = seen.xy * camera_focal / max(seen.z, 0.1) + rotate(local * size, sprite.tilt);
    gl_Position = seen.z > 0.3 ? quad_position(point) : QUAD_HIDDEN;
}
