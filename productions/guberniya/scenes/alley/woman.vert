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
    // Her skirt hangs in folds and swings round her steps, and her shawl hangs to a point.
    float cloth = 1.0 - vertex_material.z - vertex_material.w, around = atan(p.z, p.x + 1e-6);
    float fold = sin(9.0 * around + 2.0 * sin(3.0 * around + gait)), skirt = low * cloth;
    p.xz *= 1.0 + 0.17 * skirt * fold;
    p.y -= cloth * ease(0.02, 0.0, abs(p.y - 1.0)) * (1.2 * abs(p.z) - 0.1);
    p += skirt * vec3(0.08 * sin(gait - 0.8) - 0.04, 0.02 * fold + 0.2 * p.x * cos(gait),
                      0.6 * p.x * sin(gait));
    p.xz += vertex_material.z * (1.33 - p.y) * vec2(0.07 * sin(gait - 1.5), 0.1 * cos(leg));
    // Her weight shifts from foot to foot, and tips the yoke.
    float bob = 0.012 * cos(2.0 * gait) + p.x * (0.04 + 0.035 * cos(gait));
    p += vec3(0.02 - 0.025 * cos(gait), bob, 0.04) * p.y;
    place(walker + p, vertex_normal, vertex_material);
}
