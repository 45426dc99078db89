// The fighter, in and out of the rocks' shadows.
#include "common/fighter.glsl"
#include "kit/layer.glsl"
#include "kit/shadow.glsl"
#include "light.glsl"

vec3 fighter_surroundings(vec3 dir, float blur) {
    float glow = exp((dot(dir, to_sun) - 1.0) * mix(12.0, 3.0, blur));
    float belt = exp(-abs(dot(dir, belt_basis()[1])) * mix(9.0, 2.0, blur));
    float dust = belt * (1.0 - 0.85 * blur);
    vec3 sky = light_from_sky(dir) * vec3(0.7, 1.2, 1.5); // Cooled, so that shadows show blue.
    return sky + dust * (1.6 * SKYLIGHT + 1.3 * glow * DUST_GLOW);
}

void main() {
    // Against the sun the eye stops down, and only the edges keep their gold.
    vec3 dir = normalize(surface_position - camera_eye);
    float backlit = square(saturate(dot(dir, to_sun))), rim = fighter_rim();
    float key = mix(0.85, 0.06 + 0.35 * rim, ease(0.4, 0.8, backlit));
    vec3 sunlight = key * SUNLIGHT * shadow(surface_position, normalize(surface_normal));
    // The glowing dust behind it draws its outline, even in shadow.
    vec3 sheen = 0.4 * DUST_GLOW * rim * backlit;
    frag_color = layer_encode(fighter_shade(to_sun, sunlight) + sheen);
}
