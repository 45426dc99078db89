// The debris. Each shard rides outward at its own share of the shock's speed, in clumps that
// splay like fingers. Before the flash the same shards fall inward, drawn in by the collapse.
#include "blast.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"

uniform float earlier_radius; // The shock's, when the tails were where the heads are.

out vec3 local, color;

const uint CLUMPS = 170u;

struct Shard {
    vec3 way;
    float speed;  // As a share of the shock's.
    float bulk;   // From 0 to 1. Only the very largest are bright.
    vec3 ember;   // From pink at a finger's root to gold at its tip.
    bool is_blue; // Whole clumps are, once they have cooled.
};

// A finger narrows toward its tip. One shard in four strays from them all, and may be faster.
Shard shard_numbered(uint id) {
    vec3 own = hash_unit3(id, 1u), clump = hash_unit3(id % CLUMPS, 2u), look = hash_unit3(id, 3u);
    bool strays = id % 4u == 0u;
    float along = own.z, splay = strays ? 1.0 : 0.012 + 0.09 * square(1.0 - along);
    vec3 way = normalize(sphere_point(clump.xy) + splay * sphere_point(own.xy));
    float speed = 0.3 + along * (0.6 + 0.6 * clump.z * clump.z) + (strays ? 1.2 * look.x : 0.0);
    return Shard(way, speed, look.y, mix(HYDROGEN_PINK, SULPHUR_GOLD, along), clump.z < 0.2);
}

bool is_falling() { return age < 0.0; }

// How far its head and its tail are from the heart.
vec2 ends_of(Shard shard) {
    float fall = 75.0 * shard.speed * (1.0 - collapse * collapse);
    return is_falling() ? fall * vec2(1.0, 1.0 + 0.22 * collapse) + star_radius
                        : shard.speed * vec2(radius, earlier_radius);
}

vec3 color_of(Shard shard) {
    vec3 cooled = shard.is_blue ? SHOCK_BLUE : shard.ember;
    return is_falling() ? 0.5 * ease(0.0, 0.5, collapse) * mix(shard.ember, SHOCK_BLUE, collapse)
                        : mix(cooled, vec3(2.2, 0.8, 0.22), heat);
}

void main() {
    Shard shard = shard_numbered(quad_index());
    vec2 ends = ends_of(shard);
    vec3 head = project(shard.way * ends.x), tail = project(shard.way * ends.y);

    // Where the pixels force it wider than is wanted, it dims to give the same light.
    float wanted = 0.0014 + 0.0005 * max(radius, 60.0) * head.z * square(shard.bulk);
    float size = max(wanted, 1.5 * screen_pixel());
    float power = (0.05 + 3.0 * pow(shard.bulk, 24.0)) * wanted / size;

    // A shard fades before it can pass the eye.
    float nearness = max(head.z, tail.z) / camera_focal;
    color = color_of(shard) * power * ease(1.0 / 6.0, 1.0 / 20.0, nearness);
    vec4 position = quad_streak(tail.xy, head.xy, min(size, 0.008), local);
    gl_Position = nearness < 1.0 / 6.0 ? position : QUAD_HIDDEN;
}
