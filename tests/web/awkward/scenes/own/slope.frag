void main() {
    frag_color = vec4(0.0, 0.0, 0.1, 1.0);
    gl_FragDepth = 0.45 + 0.4 * sin(0.1 * gl_FragCoord.y);
}
