// A near rock at low quality. It is a program of its own, as an untaken branch is not free.
#include "near_rock.glsl"

void main() { frag_color = near_rock(true); }
