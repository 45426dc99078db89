// Bakes an atlas of clumps of small stones, which stand in for meshes at a middle distance.
// Premultiplied: the normal in xy, the albedo in z and the cover in w.
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform int clump_tiles; // Along each side.

const int STONES = 56;

vec4 scene(vec2 pixel) {
    vec2 place = pixel / resolution * float(clump_tiles), tile = floor(place);
    vec2 p = 2.0 * (place - tile) - 1.0;
    float texel = 2.0 * float(clump_tiles) / resolution.x;
    // One warp makes every stone lumpy.
    p += 0.05 * vec2(noise_fbm(place * 20.0, 2), noise_fbm(place * 20.0 + 31.0, 2)) - 0.025;

    vec4 clump = vec4(0.0);
    for (int i = 0; i < STONES; i++) {
        uint id = uint(i + STONES * int(tile.x + float(clump_tiles) * tile.y));
        vec3 where = hash_unit3(id, 0u), what = hash_unit3(id, 1u);
        float radius = 0.016 * pow(where.z + 0.012, -0.5);
        vec2 offset = p - rotate(vec2((0.9 - radius) * sqrt(where.x), 0.0), TAU * where.y);
        vec2 long_way = normalize(what.xy - 0.4999);
        offset = (offset - 0.3 * long_way * dot(offset, long_way)) / (0.8 * radius);
        float cover = saturate(0.5 + (1.0 - length(offset)) * radius / texel);
        clump = mix(clump, vec4(offset, mix(0.55, 1.3, what.z), 1.0), cover);
    }
    return clump;
}
