// Places the vertices of an instanced mesh, for shading or for casting shadows.
#include "kit/surface_out.glsl"
#include "kit/vertex.glsl"

void main() { surface_emit(instance_fetch(), vertex_position, vertex_normal, vertex_material); }
