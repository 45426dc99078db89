// Follows a shader that defines `transition`.
void main() { frag_color = vec4(transition(gl_FragCoord.xy), 1.0); }
