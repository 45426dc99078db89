// Cloth, pegged to a swaying wire. The material: albedo, where it starts, its width and its drop.
#include "common/placed.glsl"
#include "kit/vertex.glsl"
#include "kit/wires.glsl"
#include "lib/maths.glsl"

out vec2 weave; // From -1 to 1 across the cloth, and metres down it.

void main() {
    int wire = int(vertex_position.z);
    float drop = vertex_position.y, seed = 40.0 * vertex_material.y + vertex_position.z;
    float across = 2.0 * (vertex_position.x - vertex_material.y) / vertex_material.z - 1.0;
    vec3 tangent = vec3(0.0);
    vec3 point = wire_point(wire, vertex_position.x - 0.006 * drop * across, tangent);

    // It swings out with its wire, and ripples run down it.
    float swing = 0.1 + 1.5 * wire_offset(wire, WIRE_LINKS / 2).z;
    float ripple = seed + 2.5 * across + 2.2 * drop - 1.7 * time;
    float bellied = 0.06 * (1.0 - across * across) + 0.05 * across * sin(seed);
    point += drop * vec3(0.04 * cos(ripple), -1.0 - bellied, swing + 0.09 * sin(ripple));
    weave = vec2(across * vertex_material.z * 30.0 + seed, drop);
    place(point, vec3(-0.5 * drop * cos(ripple), swing + 0.2 * cos(ripple), 1.0), vertex_material);
}
