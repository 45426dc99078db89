// Two rows of palms along the causeway, farthest first. A pair passes on each beat.
#include "air.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"

out vec2 uv;

const float SPACING = 16.0, FIRST = 1190.0, FARTHEST = 16.0 * SPACING; // Along the road.

void main() {
    uint index = quad_index();
    float along = (floor(travel / SPACING) - float(index / 2u)) * SPACING + FARTHEST;
    float side = float(index % 2u) * 2.0 - 1.0, ahead = along - travel;
    vec3 dice = hash_unit3(uint(max(along, 0.0)), index % 2u);
    uv = 0.5 + 0.5 * quad_corner();
    float height = (13.0 + 6.0 * dice.x) * ease(FARTHEST - SPACING, 150.0, ahead);
    float lean = (0.25 * dice.z - 0.1) * uv.y;
    float x = side * (11.0 + 3.0 * dice.y + height * (0.5 * uv.x - 0.3 + lean));
    vec3 point = vec3(x + bend * ahead * ahead, height * uv.y, -ahead);
    gl_Position = along < FIRST ? QUAD_HIDDEN : clip_position(point);
}
