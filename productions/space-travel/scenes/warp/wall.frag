// A wall of the tunnel: dark ribbons over glowing gas, lit from the far end. Premultiplied.
#include "common/strands.glsl"
#include "heading.glsl"

uniform int wall;

in vec2 place;
in vec3 point;
in vec3 hue;

const float HOOP_SPACING = 2.2;

void main() {
    Strands gas = strands_from(texture(strands_tile, strands_uv(place)));
    float ahead = -point.z, far = ahead * ahead / (ahead * ahead + 30.0);

    // A hoop of light comes down the tunnel for each beat, behind a dark rib.
    float phase = fract(ahead / HOOP_SPACING + beat + 0.12 * gas.glow);
    float hoop = ease(0.0, 0.04, phase) * square(square(1.0 - phase)) * ease(0.3, 1.6, ahead);
    float rib = ease(0.6, 0.9, phase) * ease(1.0, 0.98, phase) * (1.0 - far * far * far);
    float lit = 0.13 + 1.9 * far * (1.0 - 0.85 * rib) + 0.8 * hoop * (1.0 - far);

    float clear = 1.0 - gas.smoke * (1.0 - far * far);
    float sheet = wall == 0 ? 1.3 * gas.glow + 0.05 + 0.5 * far : 0.3 * gas.glow;
    vec3 light = hue * sheet * clear + (hue + 0.08) * (1.6 * gas.hem + 1.2 * gas.hairs * clear);
    float cover = wall == 0 ? 1.0 : 0.94 * gas.smoke;
    float open = ease(0.9 * tunnel_reach(), 0.4 * tunnel_reach(), length(point.xy) / ahead);
    frag_color = vec4(light * lit, cover) * open * (wall == 0 ? 1.0 : ease(7.0, 3.0, ahead));
}
