// Bakes an atlas of clumps of small stones, which stand in for meshes at a middle distance.
// Each quad is one stone.
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "lib/maths.glsl"

uniform int clump_tiles; // Along each side.

out vec2 local;
flat out uint stone;

void main() {
    stone = quad_index();
    int tile = int(stone) % (clump_tiles * clump_tiles);
    vec3 dice = hash_unit3(stone, 0u);
    float radius = 0.011 * inversesqrt(dice.z + 0.03);
    // They thin out toward the clump's edge, which then does not show.
    vec2 place = rotate(vec2(0.9 * pow(dice.x + 1e-3, 0.6), 0.0), TAU * dice.y);
    local = quad_corner();
    vec2 uv = vec2(tile % clump_tiles, tile / clump_tiles) + 0.5 + 0.5 * (place + radius * local);
    gl_Position = vec4(2.0 * uv / float(clump_tiles) - 1.0, 0.0, 1.0);
}
