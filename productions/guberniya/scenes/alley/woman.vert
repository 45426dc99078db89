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
    // Her skirt swings round her steps, and its hem flutters.
    float skirt = low * (1.0 - vertex_material.z - vertex_material.w);
    p += skirt * vec3(0.04 * sin(gait - 0.8), 0.025 * sin(17.0 * p.x + 9.0 * p.z + 2.0 * time),
                      0.5 * p.x * sin(gait));
    p.xz += vertex_material.z * (1.33 - p.y) * vec2(0.07 * sin(gait - 1.5), 0.1 * cos(leg));
    // Her weight shifts from foot to foot, and tips the yoke.
    p += vec3(-0.018 * cos(gait), 0.012 * cos(2.0 * gait) + 0.02 * p.x * cos(gait), 0.04) * p.y;
    place(walker + p, vertex_normal, vertex_material);
}
