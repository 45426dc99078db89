// The fighter, which flies in and out of the same shadow as the land's.
#include "common/fighter.glsl"
#include "kit/layer.glsl"
#include "light.glsl"

// The dusk above, and the glow of the cliffs all round.
vec3 fighter_surroundings(vec3 dir, float blur) {
    vec3 sky =
        mix(0.55 * horizon_light(dir), 0.8 * SKYLIGHT + 0.25, saturate(1.5 * dir.y + 0.25));
    return mix(0.6 * CLIFF_GLOW * sun, sky, ease(-0.1 - blur, 0.1 + 0.6 * blur, dir.y));
}

// A shadow's edge would cross the hull in less than a frame. Spreading it along the course makes
// that a swell of light, and not a blink.
float sunlit_lately(vec3 p) {
    const int TAPS = 2;
    float light = 0.0;
    for (int i = 0; i < TAPS; i++) light += sunlit(p + camera_basis[2] * 8.0 * (float(i) - 0.5));
    return light / float(TAPS);
}

void main() {
    vec3 key = 0.8 * sunlight() * sunlit_lately(surface_position);
    frag_color = layer_encode(fighter_shade(sun_direction, key));
}
