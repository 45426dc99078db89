// The ring, from the picture that ring_map.frag paints. Its pearls flare on the kick.
#include "blast.glsl"

uniform sampler2D ring_map;

in vec2 uv;
in float glow, pearls;

void main() {
    const float SHARPER = -0.7; // The ring is seen aslant, where mipmaps blur more than they need.
    vec3 root = texture(ring_map, uv * vec2(3.0, 1.0), SHARPER).rgb, gas = root * root;
    vec3 light = 1.6 * SHOCK_BLUE * gas.r + mix(PULSAR_BLUE, OXYGEN_TEAL, uv.y * uv.y) * gas.g +
                 SULPHUR_GOLD * gas.b * pearls * (3.0 + 6.0 * throb());
    frag_color = vec4(glow * light, 0.0);
}
