#include "kit/cover.glsl"

void main() { gl_Position = covering_corner(); }
