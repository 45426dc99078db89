// Sends a vertex, already in the world, to the fragment shader.
#pragma once
#include "kit/camera.glsl"

out vec3 position, facing;
flat out vec4 material;

void place(vec3 point, vec3 normal, vec4 data) {
    position = point;
    facing = normal;
    material = data;
    gl_Position = camera_matrix * vec4(point, 1.0);
}
