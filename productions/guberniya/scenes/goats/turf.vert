// The ridge is ribbons of turf, one before another, from the crest down toward the camera.
#include "kit/quad.glsl"
#include "ridge.glsl"

out vec3 turf_point;
out vec2 turf_place; // Metres along the ribbon, and above its soil.
flat out float turf_row;

const float ROWS = 18.0, SEGMENTS = 48.0; // As in goats.c.

float row_depth(float row) { return row * (0.3 + 0.06 * row); }

void main() {
    turf_row = float(gl_InstanceID);
    float z = row_depth(turf_row), next = row_depth(turf_row + 1.0);
    vec3 eye = camera_eye - RIDGE;
    // The ribbon spans what the camera sees of it, and its joints keep their places as that moves.
    float away = eye.z - z, middle = eye.x - away * camera_basis[2].x / camera_basis[2].z;
    float span = max(3.0 * frame_aspect() * eye.z / camera_focal, 1.0);
    float segment = exp2(ceil(log2(span / SEGMENTS)));
    float along = float(quad_index()) + 0.5 * quad_corner().x + 0.5 - 0.5 * SEGMENTS;
    float x = (floor(middle / segment) + along) * segment, soil = ridge_height(vec2(x, z));

    // It hangs down only until the next one hides it.
    float share = (eye.z - next) / away;
    float before = ridge_height(vec2(mix(eye.x, x, share), next));
    float hidden = eye.y + (before - eye.y) / max(share, 0.05);
    float skirt = turf_row == ROWS - 1.0 ? 40.0 : max(soil - hidden, 0.0) + 0.4;
    turf_place = vec2(x + 17.3 * turf_row, quad_corner().y > 0.0 ? 0.7 : -skirt);
    turf_point = RIDGE + vec3(x, soil + turf_place.y, z);
    gl_Position = away > 1.5 ? camera_matrix * vec4(turf_point, 1.0) : QUAD_HIDDEN;
}
