// Reads the corners that kit/wires.grid made. An instance is a wire, from the last to the first.
#include "kit/camera.glsl"
#include "kit/vertex.glsl"

uniform sampler3D wires_prisms;

out vec3 wire_position, wire_across;
out vec2 wire_pixels;

vec4 corner(int which) {
    int wire = textureSize(wires_prisms, 0).y - 1 - gl_InstanceID;
    return texelFetch(wires_prisms, ivec3(int(vertex_position.x), wire, which), 0);
}

void main() {
    vec4 own = corner(int(vertex_position.y));
    wire_position = own.xyz;
    wire_across = corner(2).xyz - corner(0).xyz;
    wire_pixels = vec2((vertex_position.y - 1.0) * (own.w + 1.0), own.w);
    gl_Position = camera_matrix * vec4(own.xyz, 1.0);
}
