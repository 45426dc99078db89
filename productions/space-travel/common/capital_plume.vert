// A tapering box behind each engine, of which only the faces toward the eye are drawn.
#include "capital_space.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform vec3 ship_position;
uniform vec3 engines[7]; // x, y and radius.

// Plume space is in the nozzle's radii, and its z runs astern from the lip.
out vec3 plume_point;
flat out vec3 plume_eye;
flat out float plume_seed;

void main() {
    int face = int(quad_index()) % 6, axis = face / 2;
    vec3 engine = engines[int(quad_index()) / 6];
    vec3 lip = ship_position + vec3(engine.xy, SHIP_STERN);
    vec3 scale = engine.z * vec3(1.0, 1.0, -1.0);

    float side = float(face % 2) * 2.0 - 1.0;
    vec3 corner = vec3(quad_corner(), side);
    corner = axis == 0 ? corner.zxy : axis == 1 ? corner.yzx : corner;
    float z = (0.5 + 0.5 * corner.z) * PLUME_LENGTH;
    plume_point = vec3(corner.xy * plume_radius(z), z);
    plume_seed = 7.3 * engine.x;
    plume_eye = (camera_eye - lip) / scale;
    bool toward = side * plume_eye[axis] > (axis == 2 ? side * z : plume_radius(plume_eye.z));
    gl_Position = toward ? camera_matrix * vec4(lip + scale * plume_point, 1.0) : QUAD_HIDDEN;
}
