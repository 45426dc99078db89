// The star's disc, which hides the sky and so need not pay for it.
#include "composite.glsl"

void main() { frag_color = vec4(star_at(gl_FragCoord.xy).rgb + dazzle(gl_FragCoord.xy), 1.0); }
