// The beacon, over the sky or the tunnel.
#include "beacon.glsl"

void main() {
    vec3 gas = textureLod(backdrop, gl_FragCoord.xy / resolution, 0.0).rgb;
    frag_color = vec4(gas + beacon_light(screen_point(gl_FragCoord.xy) - centre), 1.0);
}
