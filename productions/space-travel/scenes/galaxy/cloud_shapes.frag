// Paints the sheet of shapes that clouds are drawn with. Each is twice as wide as it is tall.
// r: the opacity of a dust cloud. g: the starlight that it catches. b: a nursery's glow.
#include "cloud.glsl"
#include "common/spiral_noise.glsl"

// Positive inside a cloud. `p` is within the unit circle, and `field` is its place in the noise.
float body(vec2 p, vec2 field) {
    return clouds(field, 7, 0.7) + 0.5 - 1.2 * length(p);
}

vec4 scene(vec2 pixel) {
    vec2 grid = pixel / resolution * float(SHAPES_ACROSS), p = 2.0 * fract(grid) - 1.0;
    vec2 field = p * vec2(3.2, 2.1) + 37.0 * floor(grid);
    field += 0.35 * vec2(clouds(field * 1.3 + 5.0, 4, 0.5), clouds(field * 1.3 + 19.0, 4, 0.5));
    float edge = ease(1.0, 0.55, length(p)), inside = body(p, field);

    float depth = 1.7 * square(max(inside + 0.4, 0.0)) + 0.3 * ease(0.1, 0.25, inside);
    float opacity = (1.0 - exp(-depth)) * edge;
    float above = body(p + vec2(0.0, 0.1), field + vec2(0.0, 0.16));
    float lit = exp(-5.0 * max(above + 0.1, 0.0)) * saturate(0.5 + 2.5 * (inside - above));

    float lace = threads(field * 1.4 + 3.0, 0.25 * inside, 0.13);
    float glow = square(max(inside + 0.6, 0.0)) * (0.4 + 0.3 * lace) * edge;
    return vec4(opacity, opacity * lit, sqrt(0.6 * glow), 0.0);
}
