// A finger of ejecta, from the row that remnant_fingers.frag paints.
uniform sampler2D remnant_fingers;

in vec2 uv;
in vec3 thread_color, knot_color;

void main() {
    vec2 root = texture(remnant_fingers, uv).rg;
    frag_color = vec4(thread_color * root.r * root.r + knot_color * root.g * root.g, 0.0);
}
