// Follows a shader scene, to light its wires.
#include "kit/wire_surface.glsl"

void main() {
    frag_color = wire_coverage() * vec4(wire_light(wire_position, wire_normal()), 1.0);
    gl_FragDepth = gl_FragCoord.z; // Since `scene` assigns it, it would otherwise be undefined.
}
