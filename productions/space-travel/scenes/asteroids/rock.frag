// A near rock, with all its detail.
#include "near_rock.glsl"

void main() { frag_color = near_rock(false); }
