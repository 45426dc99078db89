// One wall of the tunnel. The outermost is 1 in radius, and it curves away from the heading.
#include "heading.glsl"
#include "kit/vertex.glsl"

uniform int wall;
uniform float flow; // How far the walls have moved, in tiles.

out vec2 place; // For strands_uv.
out vec3 point;
out vec3 hue;
out float arm_phase; // Counts the broad arms that wind into the beacon.

const float NEAREST = 0.16, TILE_LENGTH = 8.0;

void main() {
    float turns = vertex_position.x, ahead = NEAREST;
    ahead *= pow(TUNNEL_LENGTH / NEAREST, vertex_position.y);
    float inner = float(wall), radius = 1.0 - 0.3 * inner;
    point = tunnel_axis(ahead) + vec3(rotate(vec2(radius, 0.0), TAU * turns), 0.0);
    gl_Position = camera_matrix * vec4(point, 1.0);

    // The inner wall is wound more tightly, so they cross.
    // Far off, the strands are drawn out, so that they run into the beacon as rays.
    float along = ahead / (TILE_LENGTH + 0.5 * ahead) + flow;
    place = vec2(turns + mix(0.25, 0.8, inner) * along + 0.3 * inner, along);
    arm_phase = 3.0 * place.x + 1.1 * log(ahead);

    float patches = sin(TAU * turns + 2.3 * along + 2.0 * inner);
    hue = mix(BLUE, VIOLET, ease(-0.7, 0.9, patches + 0.6 * inner - 0.25 * (ahead - 1.5)));
    hue = mix(hue, CYAN, ease(3.6, 10.0, ahead));

    // The sun's light comes down the tunnel from its end, and leaves the nearest walls blue.
    float warmth = 0.7 * arrival() + ease(0.76, 0.88, progress) + 0.6 * log(ahead) - 1.85;
    hue = mix(hue * (1.0 - 0.75 * ease(-0.5, -0.1, warmth)), EMBER, ease(-0.15, 0.4, warmth));
}
