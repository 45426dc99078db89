// Windblown grass along a ribbon's upper edge.
#include "lib/footprint.glsl"
#include "ridge.glsl"

uniform sampler2D grass;

in vec3 turf_point;
in vec2 turf_place;
flat in float turf_row;

void main() {
    vec2 p = turf_place;
    float pixel = fwidth(p.y), patches = noise_value(vec2(0.6 * p.x, turf_row));
    float tall = mix(0.2, 0.68, patches * patches) * mix(0.6, 1.0, ease(0.0, 3.0, turf_row));
    float up = p.y / tall, gust = sin(1.9 * time - 0.8 * p.x) + 0.5 * sin(3.7 * time - 2.3 * p.x);
    vec2 uv = vec2(p.x / 3.6 - 0.008 * gust * square(saturate(up)), clamp(up, 0.0, 1.0));
    vec2 blades = texture_covering(grass, uv, pixel / 3.6).xy * ease(1.0, 0.95, up);

    float cover = max(blades.x, saturate(0.5 - p.y / pixel));
    if (cover < 0.02) discard;

    float sunlit = mix(0.7, 2.0, exp(-0.25 * turf_row)) * (0.15 + 2.0 * patches * patches);
    vec3 albedo = vec3(0.13, 0.15, 0.075) * (0.5 + 0.75 * noise_value(p * 9.0));
    albedo *= mix(0.45, 1.0, ease(-0.3, 0.15, p.y));
    float fringe = sunlit * (blades.y / cover + 0.05 * ease(0.0, 0.6, up));
    fringe *= ease(0.0, 0.03, p.y);
    frag_color = cover * vec4(backlit(turf_point, albedo, fringe), 1.0);
}
