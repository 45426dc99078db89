// The fighter, lit from ahead: by the star that it steers for, and then by the tunnel, whose
// colours race over it from nose to tail.
#include "common/fighter.glsl"
#include "heading.glsl"
#include "kit/layer.glsl"

vec3 fighter_surroundings(vec3 dir, float blur) {
    float ahead = square(ease(-0.1 - 0.5 * blur, 1.0, -dir.z));
    vec3 cruise = vec3(0.002, 0.012, 0.02) + vec3(0.1, 0.1, 0.1) * ahead;
    float wave = sin(0.8 * surface_position.z - TAU * beat + 1.5 * dir.x);
    vec3 racing = mix(ROSE, CYAN, ease(-0.4, 0.4, wave)) * (0.4 + 0.6 * wave * wave);
    vec3 tunnel = 0.004 * VIOLET + racing * (0.02 + 2.2 * ahead * ahead) * (1.08 - blur);
    return mix(cruise * hush, tunnel, haste) * ease(0.3, 0.0, arrival());
}

void main() {
    // The light is drawn a little toward the camera's zenith, to rake the side that it sees.
    vec3 to_key = normalize(vec3(0.0, 0.0, -1.0) + camera_basis * vec3(0.06, 0.04, 0.0));
    vec3 key = mix(vec3(3.0, 2.1, 1.3) * hush, vec3(0.25, 0.8, 1.8), haste);
    frag_color = layer_encode(fighter_shade(to_key, mix(key, 1.5 * EMBER, sqrt(arrival()))));
}
