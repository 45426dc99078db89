// Covers the viewport, for a fragment shader that includes "kit/view.glsl".
#include "kit/cover.glsl"
#include "kit/view_out.glsl"

void main() {
    view_emit();
    gl_Position = covering_corner();
}
