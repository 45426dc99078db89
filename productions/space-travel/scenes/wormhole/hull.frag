// The fighter, dark against the mouth, which lights it from ahead.
#include "common/fighter.glsl"
#include "kit/layer.glsl"
#include "mouth.glsl"

vec3 fighter_surroundings(vec3 dir, float blur) {
    float ahead = square(ease(-0.1 - 0.6 * blur, 1.0, dot(dir, mouth_axis())));
    return 0.12 * TEAL + mix(vec3(0.5, 0.2, 0.4), 0.15 * GOLD, throat) * ahead;
}

void main() {
    vec3 to_mouth = normalize(mouth_axis() + 0.3 * (1.0 - throat) * camera_basis[1]);
    frag_color = layer_encode(fighter_shade(to_mouth, mix(3.0 * ICE, 0.8 * GOLD, throat)));
}
