// Smooths the steps of edges, after Timothy Lottes's FXAA (2009): finds how long the step that a
// pixel lies on is, and blends across the edge by how much of the pixel a straight edge would cover.
#include "grain.glsl"

uniform sampler2D developed;

const vec3 LUMA = vec3(0.3, 0.59, 0.11);
const float LEAST_CONTRAST = 0.035, LEAST_SHARE = 0.11; // Of an edge: absolute, and of its brighter side.
const int SEARCH_STEPS = 6;

float luma_beside(vec2 pixel, int x, int y) {
    ivec2 texel = clamp(ivec2(pixel) + ivec2(x, y), ivec2(0), ivec2(resolution) - 1);
    return dot(texelFetch(developed, texel, 0).rgb, LUMA);
}

vec3 color_at(vec2 pixel) { return textureLod(developed, pixel / resolution, 0.0).rgb; }

// Walks along an edge until its luma strays from `level`. Returns how far, and by how much.
vec2 step_end(vec2 start, vec2 along, float level, float tolerance, int steps) {
    vec2 end = vec2(0.0);
    for (int i = 0; i < steps && abs(end.y) < tolerance; i++) {
        end.x += 1.0 + 0.2 * float(i * i);
        end.y = dot(color_at(start + end.x * along), LUMA) - level;
    }
    return end;
}

vec3 scene(vec2 pixel) {
    float own = luma_beside(pixel, 0, 0);
    vec2 before = vec2(luma_beside(pixel, -1, 0), luma_beside(pixel, 0, -1)) - own;
    vec2 after = vec2(luma_beside(pixel, 1, 0), luma_beside(pixel, 0, 1)) - own;

    // The edge runs across the axis on which luma bends most, on the side where it differs most.
    vec2 bend = abs(before + after);
    vec2 axis = bend.x > bend.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    float back = dot(before, axis), forth = dot(after, axis);
    float rise = abs(back) > abs(forth) ? back : forth;
    vec2 across = abs(back) > abs(forth) ? -axis : axis;
    bool is_edge = abs(rise) > max(LEAST_CONTRAST, LEAST_SHARE * max(own, own + rise));

    vec2 start = pixel + 0.5 * across;
    float level = own + 0.5 * rise, tolerance = 0.25 * abs(rise);
    int steps = is_edge ? SEARCH_STEPS : 0;
    vec2 one = step_end(start, axis.yx, level, tolerance, steps);
    vec2 other = step_end(start, -axis.yx, level, tolerance, steps);
    vec2 nearer = one.x < other.x ? one : other;
    // Only a pixel on the outside of the nearer corner is partly covered.
    bool covered = is_edge && nearer.y * rise > 0.0;
    float share = covered ? 0.5 - (nearer.x - 0.5) / (one.x + other.x - 1.0) : 0.0;
    return with_grain(color_at(pixel + share * across));
}
