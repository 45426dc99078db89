// Bakes an atlas of clumps of dust. Each quad is one speck, in one of the four channels.
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "lib/maths.glsl"

uniform int clump_tiles; // Along each side.
uniform float clump_flatness;

out vec2 local;
flat out vec4 light;

void main() {
    uint speck = quad_index();
    int tile = int(speck) % (clump_tiles * clump_tiles);
    vec3 dice = hash_unit3(speck, 0u), what = hash_unit3(speck, 1u);
    float radius = 0.0052 * pow(dice.z + 0.01, -0.1);
    // They thin out toward the clump's edge, which then does not show.
    vec2 place = rotate(vec2(0.97 * sqrt(1.0 - pow(dice.x + 1e-4, 0.65)), 0.0), TAU * dice.y);
    place.y *= clump_flatness;
    local = quad_corner();
    light = vec4(equal(ivec4(4.0 * what.x), ivec4(0, 1, 2, 3))) * 0.2 / (dice.z + 0.012);
    vec2 uv = vec2(tile % clump_tiles, tile / clump_tiles) + 0.5 + 0.5 * (place + radius * local);
    gl_Position = vec4(2.0 * uv / float(clump_tiles) - 1.0, 0.0, 1.0);
}
