// The fighter, in and out of the rocks' shadows.
#include "common/fighter.glsl"
#include "kit/layer.glsl"
#include "kit/shadow.glsl"
#include "light.glsl"

vec3 fighter_surroundings(vec3 dir, float blur) {
    float glow = exp((dot(dir, to_sun) - 1.0) * mix(12.0, 3.0, blur));
    float belt = exp(-abs(dot(dir, belt_basis()[1])) * mix(9.0, 2.0, blur));
    float dust = belt * (1.0 - 0.85 * blur);
    return 1.6 * light_from_sky(dir) + dust * (1.6 * SKYLIGHT + 2.0 * glow * DUST_GLOW);
}

void main() {
    // Against the sun the eye stops down, and only the edges keep their gold.
    vec3 dir = normalize(surface_position - camera_eye);
    float backlit = square(saturate(dot(dir, to_sun))), rim = fighter_rim();
    float key = mix(0.44, 0.06 + 0.35 * rim, saturate(2.6 * backlit));
    vec3 sunlight = key * SUNLIGHT * shadow(surface_position, normalize(surface_normal));
    // The glowing dust behind it draws its outline, even in shadow.
    vec3 sheen = 0.5 * DUST_GLOW * rim * backlit;
    frag_color = layer_encode(fighter_shade(to_sun, sunlight) + sheen);
}
