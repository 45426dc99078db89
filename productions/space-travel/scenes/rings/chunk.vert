// Places a chunk. It is lit in its own space, so the eye, the sun and the rings are taken there.
#include "kit/camera.glsl"
#include "kit/instance.glsl"
#include "kit/vertex.glsl"
#include "sheet.glsl"

uniform vec3 eye_velocity;

out vec3 point;
out vec3 form; // The normal, before any chips.
out float shown; // The share that the sheet does not hide.
flat out vec4 eye_and_size;
flat out vec4 sun_and_dice;      // The dice are a random number.
flat out vec4 pole_and_sunlight; // The rings' pole.
flat out vec4 veil;              // The dust before it, premultiplied.

void main() {
    Instance chunk = instance_fetch();
    float size = length(chunk.axes[0]);
    mat3 turn = chunk.axes / size;
    point = vertex_position;
    form = vertex_normal;
    eye_and_size = vec4((camera_eye - chunk.origin) * turn / size, size);
    sun_and_dice = vec4(sun * turn, chunk.data.x);

    // A stone that darts across the view is kept in half shade, or a swarm of them would flicker.
    vec3 offset = chunk.origin - camera_eye;
    float rush = length(cross(offset, eye_velocity)) / length_sq(offset); // Radians a second.
    float sunlight = ice_sunlight(chunk.origin) * mix(1.0, 0.45, ease(0.15, 0.6, rush));
    pole_and_sunlight = vec4(vec3(0.0, 1.0, 0.0) * turn, sunlight);

    float hidden = 0.6 * ease(0.0, 85.0, length(offset) / max(0.6 * size, 1.0));
    vec3 dust = vec3(0.07, 0.04, 0.02) + vec3(0.4, 0.28, 0.13) * dust_light(normalize(offset));
    veil = hidden * vec4(dust, 1.0);
    vec3 place = instance_point(chunk, point);
    shown = 1.0 - sheet_hides(place);
    gl_Position = camera_matrix * vec4(place, 1.0);
}
