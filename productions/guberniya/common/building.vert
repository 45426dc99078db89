// A mesh that was built where it stands.
#include "kit/vertex.glsl"
#include "placed.glsl"

void main() { place(vertex_position, vertex_normal, vertex_material); }
