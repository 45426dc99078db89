// The fighter, lit from ahead by the beacon. In the tunnel it is dark, with a hard rim, and glints
// race over it from nose to tail.
#include "common/fighter.glsl"
#include "heading.glsl"
#include "kit/layer.glsl"

vec3 tunnel_light() { return mix(0.55 * ICE + 0.3 * CYAN + 0.2 * BLUE, EMBER + 0.1, gilding()); }

vec3 fighter_surroundings(vec3 dir, float blur) {
    float ahead = square(ease(-0.1 - 0.5 * blur, 1.0, -dir.z));
    vec3 cruise = vec3(0.002, 0.012, 0.02) + vec3(0.1, 0.1, 0.1) * ahead;
    float glint = ease(0.3, 1.0, sin(1.2 * surface_position.z - TAU * beat + 2.5 * dir.x));
    vec3 tunnel = vec3(0.008, 0.01, 0.03) +
                  tunnel_light() * (0.1 + glint) * (0.02 + ahead * ahead) * (1.04 - blur);
    return mix(cruise * hush, tunnel, saturate(1.4 * haste));
}

void main() {
    // The light is drawn a little toward the camera's zenith, to rake the side that it sees.
    vec3 to_key = normalize(to_beacon() + camera_basis * vec3(0.06, 0.04 + 0.06 * haste, 0.0));
    vec3 key = mix(vec3(3.0, 2.1, 1.3) * hush, 1.3 * tunnel_light(), saturate(1.4 * haste));
    vec3 rim = 1.8 * haste * tunnel_light() * square(fighter_rim());
    float silhouette = 1.0 - 0.85 * ease(0.0, 0.4, arrival()); // Against the sun.
    frag_color = layer_encode((fighter_shade(to_key, key) + rim) * silhouette);
}
