// Follows a shader scene, to ask it for its wires: their count in the first row, then a row each.
void main() {
    int index = int(gl_FragCoord.y) - 1;
    frag_color = vec4(index < 0 ? wire_count : 0);
    if (index >= 0 && index < wire_count) {
        Wire asked = wire(index);
        frag_color =
            gl_FragCoord.x < 1.0 ? vec4(asked.from, asked.slack) : vec4(asked.to, asked.radius);
    }
}
