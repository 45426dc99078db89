// Follows a .grid shader, which defines `vec4 grid(vec3 uvw)`: the value of the voxel whose centre
// has those texture coordinates. A compute shader on the desktop; in WebGL2, a pass for each layer.
#ifdef GL_ES
uniform float grid_w;
layout(location = 0) out vec4 grid_voxel;

void main() { grid_voxel = grid(vec3(gl_FragCoord.xy / resolution, grid_w)); }
#else
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) writeonly uniform image3D grid_volume;

// A store outside the volume does nothing, so its size need not be a multiple of the group's.
void main() {
    ivec3 cell = ivec3(gl_GlobalInvocationID);
    imageStore(grid_volume, cell, grid((vec3(cell) + 0.5) / vec3(imageSize(grid_volume))));
}
#endif
