// The fighter, lit from ahead: by the galaxy at cruise, and then by the tunnel.
#include "common/fighter.glsl"
#include "heading.glsl"
#include "kit/layer.glsl"

vec3 fighter_surroundings(vec3 dir, float blur) {
    float ahead = ease(-0.2 - 0.8 * blur, 1.0, -dir.z);
    vec3 cruise = vec3(0.006, 0.035, 0.055) + vec3(0.14, 0.11, 0.08) * ahead * ahead;
    vec3 tunnel = vec3(0.012, 0.004, 0.04) + vec3(0.2, 0.4, 1.3) * square(square(ahead));
    return mix(cruise, tunnel, haste) + vec3(2.0, 0.8, 0.2) * arrival() * ahead;
}

void main() {
    vec3 key = mix(vec3(2.4, 1.9, 1.4), vec3(0.45, 0.6, 1.6), haste);
    frag_color = layer_encode(fighter_shade(camera_basis * normalize(vec3(0.6, 0.22, 0.9)), key));
}
