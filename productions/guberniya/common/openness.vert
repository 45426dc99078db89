// The mesh, as one part of the sky sees it.
#include "kit/vertex.glsl"
#include "openness.glsl"

uniform int view;

void main() { gl_Position = vec4(sky_view(view, vertex_position - openness_centre.xyz), 1.0); }
