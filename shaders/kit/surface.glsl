// What "kit/mesh.vert" tells a fragment shader. Normalise the normals. At a smoothed edge all of
// these may lie a little beyond the triangle's own values.
#pragma once

in vec3 surface_position, surface_normal; // In the world.
in vec3 model_position, model_normal;     // As the mesh was built: for patterns that stick to it.
in vec4 surface_material;
flat in vec4 instance_data;
