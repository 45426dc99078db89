// The whole frame at half depth, where it reaches only the pixels that finish.frag left deeper.
#include "kit/quad.glsl"
#include "kit/view_out.glsl"

void main() {
    view_emit();
    gl_Position = vec4(quad_corner(), 0.0, 1.0);
}
