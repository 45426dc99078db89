// The fighter, lit by the star.
#include "common/fighter.glsl"
#include "kit/layer.glsl"
#include "kit/shadow.glsl"

uniform vec3 to_sun;

vec3 fighter_surroundings(vec3 dir, float blur) {
    return vec3(0.05, 0.08, 0.13) * (1.0 + dir.y * (1.0 - 0.5 * blur));
}

void main() {
    vec3 sunlight = vec3(1.5, 1.25, 1.0) * shadow(surface_position, normalize(surface_normal));
    frag_color = layer_encode(fighter_shade(to_sun, sunlight));
}
