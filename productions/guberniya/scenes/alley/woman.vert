// Walks the woman down the alley. In the material, z marks a pail and w a leg.
#include "common/placed.glsl"
#include "kit/vertex.glsl"
#include "lib/maths.glsl"

uniform vec3 walker = vec3(-1.0, 0.0, -11.0); // Where the woman is. Her steps follow from its z

const float STRIDE = 0.9; // Two steps, in metres.

void main() {
    vec3 p = vertex_position;
    float gait = TAU * walker.z / STRIDE, leg = gait + (p.x < 0.0 ? PI : 0.0);
    float low = saturate(1.0 - p.y), foot = vertex_material.w * low;
    p.yz += foot * vec2(0.09 * max(cos(leg), 0.0), 0.25 * STRIDE * sin(leg));
    p.z += (1.0 - vertex_material.w) * low * 0.5 * p.x * sin(gait) * (1.0 - vertex_material.z);
    p.xz += vertex_material.z * (1.33 - p.y) * vec2(0.07 * sin(gait - 1.5), 0.1 * cos(leg));
    // Her weight shifts from foot to foot, and tips the yoke.
    p += vec3(-0.018 * cos(gait), 0.012 * cos(2.0 * gait) + 0.02 * p.x * cos(gait), 0.04) * p.y;
    place(walker + p, vertex_normal, vertex_material);
}
