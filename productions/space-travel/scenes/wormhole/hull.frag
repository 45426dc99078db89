// The fighter, dark against the mouth, which lights it from ahead.
#include "common/fighter.glsl"
#include "kit/layer.glsl"
#include "mouth.glsl"

vec3 fighter_surroundings(vec3 dir, float blur) {
    float ahead = square(ease(-0.1 - 0.6 * blur, 1.0, dot(dir, mouth_axis())));
    return 0.2 * TEAL + mix(vec3(0.5, 0.2, 0.4), 0.15 * GOLD, throat) * ahead;
}

void main() {
    vec3 to_mouth = normalize(mouth_axis() + (0.75 - 0.6 * throat) * camera_basis[1]);
    vec3 rim = mix(vec3(1.0, 0.35, 0.55), 1.5 * WHITE_GOLD, throat) * square(fighter_rim());
    vec3 key = mix(3.5 * ICE, 2.0 * WHITE_GOLD, throat);
    frag_color = layer_encode(fighter_shade(to_mouth, key) + rim);
}
