// One wall of the tunnel. The outermost is 1 in radius, and it curves away from the heading.
#include "heading.glsl"
#include "kit/vertex.glsl"

uniform int wall;
uniform vec2 bend;  // The axis is this far aside, times the square of the distance ahead.
uniform float flow; // How far the walls have moved, in tiles.

out vec2 place; // For strands_uv.
out vec3 point;
out vec3 hue;

const float NEAREST = 0.12, FARTHEST = 24.0, TILE_LENGTH = 9.0;

void main() {
    float turns = vertex_position.x, ahead = NEAREST * pow(FARTHEST / NEAREST, vertex_position.y);
    float inner = float(wall), radius = (1.0 - 0.3 * inner) * ease(FARTHEST, 10.0, ahead);
    point = vec3(rotate(vec2(radius, 0.0), TAU * turns) + bend * ahead * ahead, -ahead);
    gl_Position = camera_matrix * vec4(point, 1.0);

    // The inner wall is wound more tightly, so they cross.
    float along = ahead / TILE_LENGTH + flow;
    place = vec2(turns + mix(0.25, 0.8, inner) * along + 0.3 * inner, along);

    float patches = sin(TAU * turns + 2.3 * along + 2.0 * inner);
    hue = mix(mix(BLUE, VIOLET, inner), mix(VIOLET, ROSE, inner), ease(-0.7, 0.7, patches));
    hue = mix(hue, 0.7 * CYAN, ease(2.5, 8.0, ahead));

    // The sun's light comes down the tunnel, with a fringe of rose.
    float warmth = 2.6 * arrival() + ease(0.78, 0.9, progress) + 0.4 * log(ahead) - 1.8;
    hue = mix(mix(hue, ROSE, ease(-0.5, 0.0, warmth)), EMBER, ease(0.0, 0.5, warmth));
    hue += 1.6 * square(ease(5.0, 18.0, ahead));
}
