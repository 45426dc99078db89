// A wall of the throat. The far opening lights it, most where it turns edge on. Premultiplied.
#include "common/strands.glsl"
#include "mouth.glsl"

uniform int wall;

in vec2 place;
in vec3 point;
in vec3 normal;
in float depth;
in float glow;

// Toward the lip, where `rim` is 1, the strands wind up until they run with the vortex outside it.
Strands strands_at(float rim) {
    float winding = 0.07 * log(1.06 - min(rim, 1.0)) * rim * rim;
    return strands_from(texture(strands_tile, strands_uv(place + vec2(winding, 0.0))));
}

// From teal to gold, and then white, toward the opening.
vec3 color_of(Strands gas, float sunny, float near_exit) {
    float warmth = depth + 0.4 * (sunny - 0.5) + 0.3 * (gas.glow - 0.3);
    vec3 hue = mix(TEAL, GOLD, ease(0.3, 0.6, warmth)) + WHITE_GOLD * 0.3 * near_exit * near_exit;
    float clear = 1.0 - gas.smoke * (1.0 - 0.3 * near_exit), veil = wall == 0 ? 1.3 : 0.4;
    float threads = mix(0.12, 1.0, ease(0.3, 0.7, depth)); // The nearest would flash.
    return hue * veil * (gas.glow + 0.04) * clear + 0.015 * TEAL +
           (hue + 0.06) * threads * (1.4 * gas.hem + 1.3 * gas.hairs * clear);
}

// It frays out toward the opening, and is seen only within the mouth. A flute's edge is soft.
float presence_of(Strands gas, float rim, float square_on) {
    float soft_edge = ease(0.0, 0.16 + 3.0 * fwidth(square_on), square_on);
    return throat * ease(1.0, 0.55, depth + 0.12 * gas.smoke) * soft_edge * ease(1.0, 0.96, rim);
}

void main() {
    float rim = atan(length(point.xy), point.z) / mouth_angle, near_exit = depth * depth;
    Strands gas = strands_at(rim);
    vec3 facing = normalize(normal);
    float square_on = abs(dot(facing, normalize(point)));
    float sunny = ease(0.25, -0.3, facing.z); // The side of a flute that faces the opening.

    float lit = glow * (0.16 + 1.74 * near_exit) * (0.25 + 1.2 * sunny * (1.0 - square_on));
    float cover = wall == 0 ? mix(0.5, 1.0, gas.smoke) : 0.95 * gas.smoke;
    vec3 light = color_of(gas, sunny, near_exit) * lit;
    frag_color = vec4(light, cover) * presence_of(gas, rim, square_on);
}
