// A wall of the throat. The far opening lights it, most where it turns edge on. Premultiplied.
#include "common/strands.glsl"
#include "mouth.glsl"

uniform int wall;

in vec2 place;
in vec3 point;
in vec3 normal;
in float depth;
in float glow;

void main() {
    // Toward the lip the strands wind up, until they run with the vortex outside it.
    float rim = atan(length(point.xy), point.z) / mouth_angle;
    float winding = 0.07 * log(1.06 - min(rim, 1.0)) * rim * rim;
    Strands gas = strands_from(texture(strands_tile, strands_uv(place + vec2(winding, 0.0))));
    vec3 facing = normalize(normal);
    float slope = abs(dot(facing, normalize(point))), sheen = 1.0 - slope;
    float sunny = ease(0.25, -0.3, facing.z); // The side of a flute that faces the opening.
    float near_exit = depth * depth;

    float warmth = depth + 0.4 * (sunny - 0.5) + 0.3 * (gas.glow - 0.3);
    vec3 hue = mix(TEAL, GOLD, ease(0.3, 0.6, warmth));
    hue += WHITE_GOLD * 0.3 * near_exit * near_exit;
    float lit = (0.16 + 1.74 * near_exit) * (0.25 + 1.2 * sunny * sheen);
    float clear = 1.0 - gas.smoke * (1.0 - 0.3 * near_exit), veil = wall == 0 ? 1.3 : 0.4;
    float threads = mix(0.12, 1.0, ease(0.3, 0.7, depth)); // The nearest would flash.
    vec3 light = hue * veil * (gas.glow + 0.04) * clear + 0.015 * TEAL +
                 (hue + 0.06) * threads * (1.4 * gas.hem + 1.3 * gas.hairs * clear);
    light *= lit * glow;

    float soft_edge = ease(0.0, 0.16 + 3.0 * fwidth(slope), slope); // Of a flute.

    // It frays out toward the opening, and is seen only within the mouth.
    float present = throat * ease(1.0, 0.55, depth + 0.12 * gas.smoke) * soft_edge;
    present *= ease(1.0, 0.96, rim);
    frag_color = vec4(light, wall == 0 ? mix(0.5, 1.0, gas.smoke) : 0.95 * gas.smoke) * present;
}
