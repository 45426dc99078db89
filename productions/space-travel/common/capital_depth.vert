// A section of the ship, for a map of its heights or of its shadows.
#include "kit/vertex.glsl"

uniform mat4 to_map; // From the section to the map's clip space.

void main() { gl_Position = to_map * vec4(vertex_position, 1.0); }
