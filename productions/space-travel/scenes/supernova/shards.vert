// The debris. Each shard rides outward at its own share of the shock's speed, in clumps that
// splay like fingers. Before the flash the same shards fall inward, drawn in by the collapse.
#include "blast.glsl"
#include "kit/quad.glsl"
#include "lib/hash.glsl"

uniform float earlier_radius; // The shock's, when the tails were where the heads are.

out vec3 local, color;

const uint CLUMPS = 170u;

void main() {
    uint id = quad_index();
    vec3 own = hash_unit3(id, 1u), clump = hash_unit3(id % CLUMPS, 2u), look = hash_unit3(id, 3u);
    float stray = id % 4u == 0u ? 1.0 : 0.012 + 0.09 * square(1.0 - own.z);
    vec3 way = normalize(sphere_point(clump.xy) + stray * sphere_point(own.xy));
    float speed = 0.3 + own.z * (0.6 + 0.6 * clump.z * clump.z) + 1.2 * step(1.0, stray) * look.x;

    bool falling = age < 0.0;
    float fall = 75.0 * speed * (1.0 - collapse * collapse);
    vec2 ends = falling ? fall * vec2(1.0, 1.0 + 0.22 * collapse) + star_radius
                        : speed * vec2(radius, earlier_radius);
    vec3 head = project(way * ends.x), tail = project(way * ends.y);

    float wanted = 0.0014 + 0.0005 * max(radius, 60.0) * head.z * square(look.y);
    float size = max(wanted, 1.5 * screen_pixel());
    float power = (0.05 + 3.0 * pow(look.y, 24.0)) * wanted / size;
    vec3 ember = mix(HYDROGEN_PINK, SULPHUR_GOLD, own.z);
    vec3 cooled = clump.z < 0.2 ? SHOCK_BLUE : ember;
    color = falling ? 0.5 * power * ease(0.0, 0.5, collapse) * mix(ember, SHOCK_BLUE, collapse)
                    : power * mix(cooled, vec3(2.2, 0.8, 0.22), heat);

    // A shard fades before it can pass the eye.
    float nearness = max(head.z, tail.z) / camera_focal;
    color *= ease(1.0 / 6.0, 1.0 / 20.0, nearness);
    vec4 position = quad_streak(tail.xy, head.xy, min(size, 0.008), local);
    gl_Position = nearness < 1.0 / 6.0 ? position : QUAD_HIDDEN;
}
