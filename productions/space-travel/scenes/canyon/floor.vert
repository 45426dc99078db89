// The valley floor: one level quad under the eye, out to the horizon.
#include "kit/quad.glsl"
#include "kit/view_out.glsl"

void main() {
    view_emit();
    vec2 corner = camera_eye.xz + 0.7 * camera_clip.y * quad_corner().yx;
    gl_Position = camera_matrix * vec4(corner.x, 0.0, corner.y, 1.0);
}
