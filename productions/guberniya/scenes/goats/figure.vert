// Stands each figure's card on the crest.
#include "kit/quad.glsl"
#include "ridge.glsl"

uniform vec4 figures[12]; // Where it is, its frame's side (negative faces west), kind and phase.

out vec3 figure_point;
out vec2 figure_uv;
flat out vec2 figure_cycle; // Kind and phase.

void main() {
    vec4 figure = figures[quad_index()];
    float side = abs(figure.y);
    figure_uv = 0.5 * quad_corner() + 0.5;
    figure_cycle = figure.zw;
    // Sheared, so that every foot is on the slope while the legs stay upright.
    float slope = ridge_height(vec2(figure.x + 0.5, 0.0)) - ridge_height(vec2(figure.x - 0.5, 0.0));
    float ahead = figure.y * (figure_uv.x - 0.5);
    float ground = ridge_height(vec2(figure.x, 0.0)) + slope * ahead;
    // Every few seconds a kid bounds.
    float leap = min(mod(time + 1.3 * float(quad_index()), 4.5) / 0.7, 1.0);
    if (figure.z == 3.0) ground += leap * (1.0 - leap) * (1.2 + ahead * (3.5 - 7.0 * leap));
    figure_point = RIDGE + vec3(figure.x + ahead, ground + side * figure_uv.y - 0.01, -0.1);
    gl_Position = camera_matrix * vec4(figure_point, 1.0);
}
