// Sends a vertex to a fragment shader that includes "kit/surface.glsl". For vertex shaders.
#pragma once
#include "kit/camera.glsl"
#include "kit/instance.glsl"

out vec3 surface_position, surface_normal;
out vec3 model_position, model_normal;
out vec4 surface_material;
flat out vec4 instance_data;

// `position` and `normal` are in the model's own space.
void surface_emit(Instance instance, vec3 position, vec3 normal, vec4 material) {
    model_position = position;
    model_normal = normal;
    surface_position = instance_point(instance, position);
    surface_normal = instance_normal(instance, normal);
    surface_material = material;
    instance_data = instance.data;
    gl_Position = camera_matrix * vec4(surface_position, 1.0);
}
