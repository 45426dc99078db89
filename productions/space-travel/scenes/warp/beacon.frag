// The beacon, over the sky or the tunnel.
#include "beacon.glsl"

void main() { frag_color = vec4(textureLod(backdrop, uv, 0.0).rgb + beacon_light(), 1.0); }
