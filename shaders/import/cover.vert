// One triangle that covers the viewport, with the coordinates that Bonzomatic gives.
out vec2 out_texcoord;

void main() {
    out_texcoord = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
    gl_Position = vec4(2.0 * out_texcoord - 1.0, 0.0, 1.0);
}
