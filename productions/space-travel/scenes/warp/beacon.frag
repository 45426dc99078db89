// The beacon, over the tunnel.
#include "beacon.glsl"

void main() {
    vec3 walls = textureLod(backdrop, gl_FragCoord.xy / resolution, 0.0).rgb;
    frag_color = vec4(walls + beacon_light(screen_point(gl_FragCoord.xy) - centre), 1.0);
}
