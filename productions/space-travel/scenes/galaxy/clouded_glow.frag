// The soft light from low down, for sheet.frag.
#include "clouded_glow.glsl"
#include "glow_out.glsl"

void main() { write_glow(clouded_glow(camera_ray(gl_FragCoord.xy), gl_FragCoord.xy / resolution)); }
