// The blocks within which a bomber is marched, padded to leave room for its soft outline.
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "kit/vertex.glsl"
#include "layout.glsl"

out vec3 entry;
flat out int bomber;

void main() {
    bomber = gl_InstanceID;
    mat4 place = bomber_places[bomber];
    float pixel = distance(place[3].xyz, camera_eye) * camera_pixel_angle();
    entry = vertex_position + pixel * vertex_material.xyz;
    // Unless it is close, many overlapping blocks cost more than one large one.
    bool wanted = (pixel > 0.15) == (vertex_material.w > 0.5);
    gl_Position = wanted ? camera_matrix * place * vec4(entry, 1.0) : QUAD_HIDDEN;
}
