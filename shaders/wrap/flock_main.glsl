// Follows a shader scene, to ask it where its flock is.
void main() {
    Flock asked = flock();
    frag_color = gl_FragCoord.x < 1.0 ? vec4(asked.home, 0.0)
                                      : vec4(asked.spread, asked.wingspan, 0.0, 0.0);
}
