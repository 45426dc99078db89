// The photon ring is thinner than a pixel, so it is drawn again with many rays to each.
#include "lens.glsl"

void main() { frag_color = vec4(lensed_light(gl_FragCoord.xy, 6 << quality), 1.0); }
