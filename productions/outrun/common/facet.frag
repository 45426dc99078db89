// A facet's gloss and the wire round it.
#include "lib/shape.glsl"

in vec4 fill, wire;
in vec3 inset;
flat in vec2 finish;

void main() {
    float inside = min(inset.x, min(inset.y, inset.z));
    vec3 off = inset / wire.w;
    float side = min(off.x, off.y), outside = min(inside / wire.w, 0.0);
    float line = max(bell(side * side), finish.x * bell(off.z * off.z)) * bell(outside * outside);
    float cover = clamp(inside + 1.0, 0.0, 1.0);
    frag_color = (fill * cover + vec4(wire.rgb * line, 0.0)) * finish.y;
}
