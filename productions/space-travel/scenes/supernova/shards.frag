// A shard: a hot head, and a tail that fades.
#include "lib/shape.glsl"

in vec3 local, color;

void main() {
    float along = 0.5 + 0.5 * local.x / (local.z + 1.0);
    frag_color = vec4(color * 2.0 * along * along * bell(streak_distance_sq(local)), 0.0);
}
