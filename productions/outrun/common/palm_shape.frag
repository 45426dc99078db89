// A palm, 1 wide and 2 high: its cover.
#include "lib/hash.glsl"
#include "lib/maths.glsl"

vec3 scene(vec2 pixel) {
    vec2 p = pixel / resolution.x - vec2(0.5, 1.55);
    float edge = resolution.x, ring = fract(p.y * 30.0), across = p.x - 0.075 * p.y * p.y;
    float girth = 0.013 - 0.008 * p.y + 0.004 * ring;
    float palm = saturate((girth - abs(across)) * edge) * step(p.y, 0.0);
    for (int i = 0; i < 16; i++) {
        vec3 dice = hash_unit3(uint(i), 5u);
        float angle = -0.6 + 0.25 * float(i / 2) + 0.2 * dice.x, reach = 0.38 + 0.1 * dice.y;
        // Undo the frond's droop, then lay it along x.
        vec2 q = vec2(i % 2 == 0 ? p.x : -p.x, p.y + 1.3 * p.x * p.x);
        q = rotate(q, -angle) / reach;
        float width = 0.17 * sqrt(max(sin(PI * saturate(q.x)), 0.0)) * smoothstep(0.0, 0.4, q.x);
        float leaflet = abs(fract(19.0 * (q.x - 0.9 * abs(q.y))) - 0.5) * (q.y < 0.0 ? 2.6 : 1.2);
        float leaf = saturate((width * leaflet - abs(q.y)) * edge * reach);
        float rib = saturate((0.012 * (1.0 - q.x) - abs(q.y)) * edge * reach) * step(0.0, q.x);
        palm = max(palm, max(leaf, rib));
    }
    return vec3(palm);
}
