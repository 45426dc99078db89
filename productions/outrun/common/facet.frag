// A facet's gloss, the wire round it, and contour lines where they are far enough apart to see.
#include "lib/shape.glsl"

in vec4 inset, fill, wire;
flat in vec3 finish;

void main() {
    float inside = min(inset.x, min(inset.y, inset.z));
    vec3 off = inset.xyz / wire.w;
    float side = min(off.x, off.y), outside = min(inside / wire.w, 0.0);
    float line = max(bell(side * side), finish.x * bell(off.z * off.z)) * bell(outside * outside);

    float slope = fwidth(inset.w) + 1e-5, level = (fract(inset.w) - 0.5) / (slope * wire.w);
    float contour = 0.13 * finish.y * bell(level * level) * max(1.0 - 4.0 * slope, 0.0);
    float cover = clamp(inside + 1.0, 0.0, 1.0);
    frag_color = (fill * cover + vec4(wire.rgb * (line + contour * cover), 0.0)) * finish.z;
}
