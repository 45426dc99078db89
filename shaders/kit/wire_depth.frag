// Leaves the wires' depth where they can be seen, so that depth of field can keep them sharp.
#include "kit/wire_surface.glsl"

void main() {
    if (wire_coverage() < 0.1) discard;
}
