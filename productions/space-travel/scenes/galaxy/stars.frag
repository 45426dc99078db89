// A star drawn as a point: a sharp heart in a faint halo.
#include "lib/maths.glsl"
#include "lib/shape.glsl"

flat in vec3 light;
flat in float heart;

void main() {
    float distance_sq = length_sq(2.0 * gl_PointCoord - 1.0);
    float hearts_sq = distance_sq / square(heart);
    float halo = 0.035 * (1.0 - heart) * bell(distance_sq) / (1.0 + hearts_sq);
    frag_color = vec4(light * (bell(hearts_sq) + halo), 0.0);
}
