// The fighter, which flies in and out of the same shadow as the land's.
#include "common/fighter.glsl"
#include "kit/layer.glsl"
#include "light.glsl"

// The dusk above, and the glow of the cliffs all round.
vec3 fighter_surroundings(vec3 dir, float blur) {
    vec3 zenith = 1.25 * SKYLIGHT + 2.6 * CLIFF_GLOW;
    vec3 sky = mix(0.1 + 0.6 * horizon_light(dir), zenith, saturate(1.2 * dir.y + 0.2));
    return mix(1.1 * CLIFF_GLOW * sun, sky, ease(-0.1 - blur, 0.1 + 0.6 * blur, dir.y));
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
    // Against the sun the eye stops down, and only the rim keeps its gold.
    vec3 dir = normalize(surface_position - camera_eye);
    float backlit = saturate(dot(dir, sun_direction));
    float rim = fighter_rim();
    float key = sunlit_lately(surface_position) * mix(0.8, 0.04 + 0.3 * rim, sqrt(backlit));
    vec3 light = fighter_shade(sun_direction, key * sunlight()) * (1.0 - 0.6 * square(backlit));
    frag_color = layer_encode(light + 0.22 * rim * horizon_light(dir));
}
