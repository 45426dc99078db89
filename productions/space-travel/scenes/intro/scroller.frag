// The scroller, seen directly.
#include "scroller.glsl"

void main() { frag_color = scroller(screen_point(gl_FragCoord.xy), 0.0); }
