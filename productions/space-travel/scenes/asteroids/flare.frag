// The parts of the lens flare.
#include "lib/maths.glsl"
#include "lib/noise.glsl"
#include "lib/shape.glsl"

in vec2 flare_corner;
flat in vec3 flare_color;
flat in int flare_part;

// Glare, with a spike from each of the iris's six blades and finer rays between them.
float starburst(vec2 p) {
    float out_by = length(p) + 1e-4;
    vec2 way = p / out_by;
    float across = min(abs(dot(p, vec2(0.96, 0.28))),
                       min(abs(dot(p, vec2(0.24, 0.97))), abs(dot(p, vec2(-0.72, 0.69)))));
    float rays = square(noise_value(14.0 * way)) + 1.6 * exp(-90.0 * across);
    float glare = 2.5 * exp(-14.0 * out_by) + (0.15 + 0.8 * rays) * exp(-4.5 * out_by);
    return glare * bell(out_by * out_by);
}

float streak(vec2 p) {
    return bell(p.x * p.x) * bell(p.y * p.y) * exp(-3.8 * abs(p.x) - 5.0 * abs(p.y));
}

// An image of the iris, out of focus and brightest at its edge.
float ghost(vec2 p) {
    float hexagon = max(abs(p.y), dot(abs(p), vec2(0.866, 0.5))) / 0.866;
    float out_by = mix(hexagon, length(p), 0.35);
    return ease(0.98, 0.7, out_by) * (0.3 + 0.8 * out_by * out_by);
}

void main() {
    vec2 p = flare_corner;
    float shape = flare_part == 0 ? starburst(p) : flare_part == 1 ? streak(p) : ghost(p);
    frag_color = vec4(flare_color * shape, 0.0);
}
