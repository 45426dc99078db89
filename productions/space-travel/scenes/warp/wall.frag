// A wall of the tunnel: dark ribbons over glowing gas, lit from the far end. Premultiplied.
#include "common/strands.glsl"
#include "heading.glsl"

uniform int wall;

in vec2 place;
in vec3 point;
in vec3 hue;
in float arm_phase;

const float HOOP_SPACING = 2.2;

bool is_outermost() { return wall == 0; }

// In the glare of the far end, the strands melt into broad arms of light.
Strands strands_at(float ahead) {
    // A reduced target keeps most of the frame's detail. With all of it, the finest hems bead.
    float sharpening = 0.7 * log2(resolution.y / frame_size.y);
    Strands gas = strands_from(texture(strands_tile, strands_uv(place), sharpening));
    float melted = 0.52 * ease(1.8, 5.0, ahead);
    float arms = 0.8 * ease(0.12, 0.5, abs(fract(arm_phase) - 0.5));
    return Strands(mix(gas.glow, arms, melted), mix(gas.hairs, 0.1 * arms, melted),
                   mix(gas.smoke, 0.8 - arms, melted), mix(gas.hem, 0.06, melted));
}

// A hoop of light comes down the tunnel for each beat, and catches on the strands.
float hoop_at(Strands gas, float ahead) {
    float phase = fract(ahead / HOOP_SPACING + beat + 0.5 * gas.glow + 0.2 * gas.hairs);
    return ease(0.0, 0.2, phase) * square(square(1.0 - phase)) * ease(0.3, 1.6, ahead);
}

vec3 color_of(Strands gas, float far) {
    float clear = 1.0 - gas.smoke * (1.0 - far * far);
    float sheet = is_outermost() ? 1.1 * gas.glow + 0.02 + 0.25 * far : 0.25 * gas.glow;
    vec3 glint = hue + mix(0.12 * ICE, vec3(0.08), gilding());
    vec3 color = (hue * sheet + 1.7 * glint * gas.hairs) * clear + 1.5 * (hue + 0.01) * gas.hem;
    // Gold is so much brighter than violet that its strands would strobe, so they soften.
    return mix(color, hue * (is_outermost() ? 0.75 : 0.1), 0.3 * gilding());
}

// The walls form out of the distance once the shock has gone, and end in the beacon's glare.
float presence_at(Strands gas, float ahead) {
    float formed = max(since_jump - SHOCK_SECONDS, 0.0);
    float open = saturate(3.0 * formed) * ease(0.0, 0.6, formed * (ahead * gas.glow + formed));
    vec2 ending = is_outermost() ? vec2(TUNNEL_LENGTH, 9.0) : vec2(8.0, 3.0);
    return open * ease(ending.x, ending.y, ahead);
}

void main() {
    float ahead = -point.z, far = ahead * ahead / (ahead * ahead + 30.0);
    Strands gas = strands_at(ahead);
    float lit = 0.07 + 1.15 * far + 0.95 * hoop_at(gas, ahead) * square(1.0 - far);
    float cover = is_outermost() ? 1.0 : 0.94 * gas.smoke * (1.0 - 0.3 * gilding());
    frag_color = vec4(color_of(gas, far) * lit, cover) * presence_at(gas, ahead);
}
