// A mesh's vertex, as gfx_vertex has it. For vertex shaders.
#pragma once

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_material;
